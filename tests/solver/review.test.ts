import fc from "fast-check";
import { expect, test } from "vitest";
import { DEAL, formatLayout, Game, gameFromLayout, parseLog, splitMix32 } from "../../engine/index.js";
import { after } from "../../solver/advice/lines.js";
import { review, reviewInSlices, solve } from "../../solver/index.js";
import { lookedBetter } from "../../solver/review/luck.js";
import { spider } from "../../solver/spider/index.js";
import { complete } from "../../solver/task.js";
import { laidOut, SEEDED } from "../support/games.js";

const momentsOf = (start, log, kind) =>
  review(start, parseLog(log)).moments.filter((moment) => moment.kind === kind);

const TABLE = [
  "KS 5H",
  "KH 6S",
  "QS 6H",
  "",
  "JS TS 9S 8S 7S",
  "QH JH TH 9H 8H",
  "7H",
  "5S 4S 3S",
  "4H 3H 2H AH",
  "2S AS",
];

test.each([
  ["7-6 10-4 4-7 7-10", { at: 1, how: "circle", length: 3, cost: 3, shorter: [] }],
  ["1-2 7-6 2-3", { at: 0, how: "detour", length: 3, cost: 1, shorter: parseLog("1-3 7-6") }],
  ["10-4", { at: 0, how: "idle", length: 1, cost: 1, shorter: [] }],
])("finds the waste in %s", (log, waste) => {
  expect(momentsOf(laidOut("spider-2", TABLE), log, "wasted")).toEqual([{ kind: "wasted", ...waste }]);
});

test("moves that each gain something are not called wasted", () => {
  expect(momentsOf(laidOut("spider-2", TABLE), "1-3 7-6 3-6", "wasted")).toEqual([]);
});

test("a build on another suit is a missed chance, where its own lay open", () => {
  const start = laidOut("spider-2", TABLE.with(0, "KS | 5H"));
  const builds = (log) => momentsOf(start, log, "missed").map(({ at, instead }) => [at, instead]);
  expect([builds("1-2"), builds("1-3")]).toEqual([[[0, "mixed-build"]], []]);
});

test("a deal over a card that could be turned up is a missed chance", () => {
  const start = Game.fromSeed("spider-1", 1);
  const [{ at, instead, better }] = momentsOf(start, "d", "missed");
  expect([at, instead, better.reasons[0].kind]).toEqual([0, "deal", "turns-up"]);
  expect(after(start, better.moves).position.faceDown).not.toEqual(start.position.faceDown);
});

test("whether a choice looked better does not depend on the unseen cards", () => {
  const game = Game.fromSeed("spider-2", 1);
  const layout = formatLayout(game.position);
  const twin = gameFromLayout("spider-2", { ...layout, stock: layout.stock.toReversed() });
  const [move] = game.legalMoves();
  const judged = (each, other) => complete(lookedBetter(spider, each, each, [[move], [other]]));
  expect(judged(twin, DEAL)).toEqual(judged(game, DEAL));
  expect(judged(game, move).result).toBe(false);
});

test("a game given up in time is still winnable, and a won one has no ending to judge", () => {
  const start = Game.fromSeed("spider-1", 1);
  expect(review(start, []).moments).toMatchObject([{ kind: "still-winnable", at: 0 }]);
  const kinds = review(start, solve(start).moves).moments.map(({ kind }) => kind);
  expect(kinds.filter((kind) => kind !== "missed" && kind !== "wasted")).toEqual([]);
});

test("in Päckchen the costs add up to exactly the moves over par", () => {
  fc.assert(
    fc.property(fc.nat(10_000), (seed) => {
      const start = Game.fromSeed("paeckchen", seed);
      const game = start.copy();
      const draw = splitMix32(seed);
      for (let moves = game.legalMoves(); moves.length > 0; moves = game.legalMoves()) {
        game.play(moves[draw() % moves.length]);
      }
      const { moments } = review(start, game.moves);
      if (game.result === "lost") {
        expect(moments).toEqual([{ kind: "never-winnable", at: 0, isProved: true }]);
        return;
      }
      const costs = moments.reduce((sum, { cost }) => sum + cost, 0);
      expect(costs).toBe(game.moves.length - solve(start).moves.length);
    }),
    { ...SEEDED, numRuns: 12 },
  );
});

test("in slices it reports as it goes, ends alike, and can be cancelled", async () => {
  const start = Game.fromSeed("spider-1", 1);
  const moves = parseLog("d d");
  const reports = [];
  const whole = await reviewInSlices(start, moves, { onProgress: (soFar) => reports.push(soFar) });
  expect(whole).toEqual(review(start, moves));
  expect(reports.some(({ moments, progress }) => moments.length > 0 && progress < 1)).toBe(true);

  const stop = new AbortController();
  const cancelled = reviewInSlices(start, moves, {
    signal: stop.signal,
    sliceMs: 0,
    onProgress: () => stop.abort(),
  });
  await expect(cancelled).rejects.toMatchObject({ name: "AbortError" });
});

test("an illegal move is refused by its number", () => {
  expect(() => review(Game.fromSeed("spider-1", 1), parseLog("d d r"))).toThrow("Move 3 is illegal");
});
