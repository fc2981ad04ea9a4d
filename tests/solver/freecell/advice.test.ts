import { expect, test } from "vitest";
import { Game, parseLog } from "../../../engine/index.js";
import { after } from "../../../solver/advice/lines.js";
import { describe, reasons } from "../../../solver/freecell/reasons.js";
import { Adviser, review } from "../../../solver/index.js";
import { playedGame } from "../../support/games.js";
import { expectSoundHints, expectTrueReview } from "../claims.js";
import { PUBLISHED } from "./published.js";

const deal = (seed) => Game.fromSeed("freecell", seed);

/** The opening of a win of game 617, plan by plan. */
const PLANS = [
  ["8-3", "builds QH on KC"],
  ["8-c1 8-3", "builds JS on QH"],
  ["8-1", "builds TC on JD"],
  ["8-c2", "frees AH for its foundation"],
  ["8-f", "empties column 8", "puts AH on its foundation"],
  ["4-c3 4-6", "builds 5D on 6C"],
  ["4-1", "builds 9H on TC"],
  ["2-8 2-7", "builds TS on JH"],
  ["7-2", "builds JH on QS"],
  ["4-c4 4-2", "frees AC for its foundation", "builds 9D on TS"],
  ["4-f", "puts AC on its foundation"],
  ["7-f", "puts 2C on its foundation"],
  ["4-7", "empties column 4", "builds 3S on 4D"],
  ["c4-f", "empties cell 4", "puts 3C on its foundation"],
  ["c2-4", "empties cell 2"],
];

test("each plan's reasons are what it changes on the table", () => {
  const game = deal(617);
  for (const [log, ...said] of PLANS) {
    expect(reasons(game, parseLog(log)).map(describe), log).toEqual(said);
    game.playAll(parseLog(log));
  }
});

test("parking a card is no reason, nor is emptying one column into another", () => {
  expect(reasons(deal(617), parseLog("1-c1"))).toEqual([]);
  const game = playedGame(
    "freecell",
    617,
    "8-3 8-c1 8-3 8-1 8-c2 8-f 4-c3 4-6 4-1 2-8 2-7 7-2 4-c4 4-2 4-f 7-f 4-7",
  );
  expect(reasons(game, parseLog("8-4"))).toEqual([]);
});

test("hints win with a reason for every plan, and the review finds no fault", async () => {
  const { steps } = await expectSoundHints("freecell", 12, { playsSafe: true });
  const kinds = new Set(steps.flatMap(({ hint }) => hint.reasons.map(({ kind }) => kind)));
  expect([...kinds]).toEqual(
    expect.arrayContaining(["frees-card", "empties-column", "empties-cell", "builds-run"]),
  );
  expect(kinds).not.toContain("prepares");
});

test("the review names the move that lost the game, with proof", () => {
  const moments = expectTrueReview(deal(617), playedGame("freecell", 617, "1-c1 2-c2 3-c3 4-c4 2-7"));
  expect(moments.filter(({ kind }) => kind === "lost")).toMatchObject([{ isProved: true, cause: "mistake" }]);
});

test("the review finds a card that went through a cell for nothing", () => {
  const [{ seed, log }] = PUBLISHED;
  const game = playedGame("freecell", seed, log.replace("7-c2 7-6", "7-c2 7-c3 c3-6"));
  expect(game.result).toBe("won");
  expect(expectTrueReview(deal(seed), game)).toMatchObject([
    { kind: "wasted", at: 6, cost: 1, shorter: parseLog("7-6") },
  ]);
});

test("in a game that cannot be won, no move is blamed and none is hinted", async () => {
  const { moves } = after(deal(781948), parseLog("1-c1"));
  expect(review(deal(781948), moves).moments).toContainEqual({
    kind: "never-winnable",
    at: 0,
    isProved: true,
  });
  expect(await new Adviser(deal(781948)).hint(moves)).toBe("unwinnable");
});
