// Advice that was once wrong, on the deals where it was met.
import { describe, expect, test } from "vitest";
import { describeReview } from "../../cli/review-text.js";
import { DEAL, formatLog, Game, parseLog } from "../../engine/index.js";
import { after } from "../../solver/advice/lines.js";
import { Adviser, review } from "../../solver/index.js";
import { playedGame } from "../support/games.js";
import { expectSoundHints, expectTrueReview } from "./claims.js";
import { PAECKCHEN_DETOUR, SPIDER_1_DAILY, SPIDER_2_LOST } from "./logs.js";

const empties = ({ position }) => position.piles.filter((pile) => pile.length === 0).length;

describe("a one-suit game that follows every hint", async () => {
  const start = Game.fromSeed("spider-1", SPIDER_1_DAILY);
  const { steps, game } = await expectSoundHints("spider-1", SPIDER_1_DAILY);
  const plans = steps.filter(({ hint }) => hint.played === 0);
  const withReason = (kind) =>
    plans.filter(({ hint }) => hint.reasons.some((reason) => reason.kind === kind));

  test("has a gain to show for every plan, and no suits to join", () => {
    expect(["tidies", "prepares", "joins-suit"].flatMap(withReason)).toEqual([]);
  });

  test("says of each deal why it is time", () => {
    const reasons = withReason("deals").map(({ hint }) => hint.reasons[0]);
    expect(reasons.map(({ isLastResort, wouldEmpty }) => isLastResort || wouldEmpty)).toEqual(
      Array(5).fill(true),
    );
  });

  test("speaks of filling only where a column is empty, and is not told to undo it after a reload", async () => {
    const fills = withReason("fills-columns");
    expect(fills.length).toBeGreaterThan(0);
    for (const { game: before, hint } of fills) {
      const filled = after(before, hint.moves);
      expect([empties(before) > 0, empties(filled)]).toEqual([true, 0]);
      expect(formatLog((await new Adviser(start).hint(filled.moves)).moves)).toBe("d");
    }
  });

  test("is not faulted for a run that had to be split, though it could be joined again", () => {
    const forced = withReason("deals").filter(({ hint }) => hint.reasons[0].wouldEmpty);
    expect(forced.length).toBeGreaterThan(0);
    for (const { game: before } of forced) {
      const { moments } = review(start, [...before.moves, DEAL]);
      expect(moments.map(({ kind }) => kind)).toEqual(["still-winnable"]);
    }
  });

  test("wastes nothing by the first moves of a plan, though it is given up after them", () => {
    const halfway = steps.filter(({ hint }) => hint.played > 0).slice(0, 3);
    expect(halfway).toHaveLength(3);
    for (const { game: given, hint } of halfway) {
      const better = { moves: hint.moves.slice(hint.played), reasons: hint.reasons };
      expect(review(start, given.moves).moments).toEqual([
        { kind: "still-winnable", at: given.moves.length, better },
      ]);
    }
  });

  test("gets the same hints from a new adviser, wherever it is taken up", async () => {
    for (const step of steps.filter((_, index) => index % 23 === 0)) {
      expect(await new Adviser(start).hint(step.game.moves)).toEqual(step.hint);
    }
    expect(game.result).toBe("won");
  });
});

test("a losing move is proved, and the better plan is the hint", async () => {
  const { variant, seed, moves } = SPIDER_2_LOST;
  const start = Game.fromSeed(variant, seed);
  const lost = expectTrueReview(start, playedGame(variant, seed, moves)).find(({ kind }) => kind === "lost");
  expect(lost.isProved).toBe(true);
  const hint = await new Adviser(start).hint(parseLog(moves).slice(0, lost.at));
  expect(lost.better.moves[0]).toEqual(hint.move);
});

test("from a proved loss on, only a shorter way to the very same position is remarked on", () => {
  const { moments } = review(Game.fromSeed("freecell", 617), parseLog("3-c1 8-2 7-c2 2-c3 1-c4"));
  expect(moments).toMatchObject([
    { kind: "lost", at: 0, isProved: true },
    { kind: "wasted", at: 1, how: "detour", length: 3 },
  ]);
});

test("a needless pass through the stock begins with a move other than the better one", () => {
  const start = Game.fromSeed("klondike-1", 2);
  const game = playedGame("klondike-1", 2, `${"d ".repeat(24)}r `.repeat(2));
  game.play(game.legalMoves().find(({ kind }) => kind !== "deal"));
  const circle = review(start, game.moves).moments.find(({ how }) => how === "circle");
  expect(circle).toMatchObject({ at: 25, length: 25 });
});

test("a move over par is named beside the better one", () => {
  const { variant, seed, moves } = PAECKCHEN_DETOUR;
  const game = playedGame(variant, seed, moves);
  const text = describeReview(game, review(Game.fromSeed(variant, seed), game.moves));
  expect(text).toMatch(/^move 50 \(8-7\): 1 move over par: .* Better: \d+-\w+ \(/m);
});
