import { expect, test } from "vitest";
import { formatLog, Game, parseLog } from "../../engine/index.js";
import { after, withoutLoops } from "../../solver/advice/lines.js";
import { Adviser, coachPlan, sightOf, solve } from "../../solver/index.js";
import vectors from "../engine/vectors.json";
import { laidOut, playedGame } from "../support/games.js";

const LOST = vectors.logs.find(({ variant, result }) => variant === "spider-1" && result === "lost");

test("the hint is the coach's plan where that keeps a win", async () => {
  const game = Game.fromSeed("spider-2", 7);
  const { moves } = coachPlan(sightOf(game));
  expect(solve(after(game, moves)).status).toBe("won");
  expect(await new Adviser(game).hint([])).toMatchObject({ move: moves[0], basis: "sight", played: 0 });
});

test("the last chance has a win, the move after it has none, and progress only rises", async () => {
  const start = Game.fromSeed(LOST.variant, LOST.seed);
  const moves = parseLog(LOST.moves);
  const adviser = new Adviser(start);
  const shares = [];
  const { at, isProved } = await adviser.lastChance(moves, { onProgress: (share) => shares.push(share) });
  expect(
    after(start, [...moves.slice(0, at), ...(await adviser.winningLine(moves.slice(0, at)))]).result,
  ).toBe("won");
  expect(solve(after(start, moves.slice(0, at + 1))).status).toBe(isProved ? "unwinnable" : "gave-up");
  expect([shares.toSorted((a, b) => a - b), shares.at(-1)]).toEqual([shares, 1]);
});

test("a cancelled question leaves the adviser fit for the next", async () => {
  const start = Game.fromSeed("spider-4", 1);
  const adviser = new Adviser(start);
  const cancelled = adviser.hint(parseLog("d d d d"), { signal: AbortSignal.timeout(10) });
  await expect(cancelled).rejects.toMatchObject({ name: "TimeoutError" });
  expect(await adviser.hint([])).toEqual(await new Adviser(start).hint([]));
});

test("an illegal move and a game under way are refused", async () => {
  await expect(new Adviser(Game.fromSeed("spider-1", 1)).hint(parseLog("r"))).rejects.toThrow(
    "Move 1 is illegal",
  );
  expect(() => new Adviser(playedGame("spider-1", 1, "d"))).toThrow("no move played");
});

test("a line loses its loops, and nothing else", () => {
  const game = laidOut("spider-1", ["KS QS JS TS 9S 8S 7S 6S 5S 4S 3S", "AS", "2S"]);
  expect(formatLog(withoutLoops(game, parseLog("3-4 4-5 5-4 2-4 4-1")))).toBe("3-4 2-4 4-1");
});
