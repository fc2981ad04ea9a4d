import { expect, test } from "vitest";
import { Game, parseLog } from "../../engine/index.js";
import { board, help, moveWords } from "../../locales/en.js";
import { nameMove } from "../../widget/help/words.js";
import { contrastOf, summarise } from "../../widget/review/remarks.js";

const words = { ...board, ...moveWords, ...help };
const waste = (cost) => ({ kind: "wasted", at: 0, how: "circle", length: cost, cost, shorter: [] });
const MISSED = { kind: "missed", at: 5 };

test.each([
  [[MISSED], 1, "The review found no move to save: a shorter win takes other choices. 1 chance was missed."],
  [[MISSED], 0.5, "1 chance was missed."],
  [[waste(2)], 1, "The review found 2 of them."],
  [[waste(2), waste(4)], 1, "The review found 6 moves to save, enough to reach it."],
])(
  "the summary of a win above the target says how much of that it has found (%#)",
  (moments, progress, rest) => {
    expect(summarise(words, { moments, progress }, 4)).toBe(
      `This win took 4 moves more than the target. ${rest}`,
    );
  },
);

test("where wasted moves can be left out, the better move is the one after them", () => {
  const log = parseLog("1-2 2-1 d");
  expect(contrastOf(waste(2), log)).toEqual({ played: log[0], better: [log[2]] });
  expect(contrastOf(waste(2), log.slice(0, 2))).toEqual({ played: log[0], better: [] });
});

test("the stock's move is named in the words of its game", () => {
  const names = ["spider-1", "klondike-1"].map((variant) =>
    nameMove(words, Game.fromSeed(variant, 1), ...parseLog("d")),
  );
  expect(names).toEqual(["Deal from the stock.", "Draw from the stock."]);
});
