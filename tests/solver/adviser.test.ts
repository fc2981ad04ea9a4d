import { expect, test } from "vitest";
import { formatLog, Game, parseLog } from "../../engine/index.js";
import { after, positionKey } from "../../solver/advice/lines.js";
import { Adviser, coachPlan, sightOf, solve } from "../../solver/index.js";
import vectors from "../engine/vectors.json";
import { playedGame } from "../support/games.js";
import { followHints } from "./players.js";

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

test("two moves made in the other order do not take a player off the course", async () => {
  const start = Game.fromSeed("freecell", 1);
  const { game } = await followHints(start);
  const swapped = (at) => game.moves.slice(0, at + 2).toSpliced(at, 2, game.moves[at + 1], game.moves[at]);
  const at = game.moves.findIndex((move, index) => {
    const other = start.copy();
    const isLegal =
      formatLog([move]) !== formatLog([game.moves[index + 1]]) && other.playAll(swapped(index)) === null;
    return (
      isLegal &&
      positionKey(other.position) === positionKey(after(start, game.moves.slice(0, index + 2)).position)
    );
  });
  expect((await new Adviser(start).hint(swapped(at))).move).toEqual(game.moves[at + 2]);
});

test("an unwinnable Päckchen gets no hint, and a winnable one is hinted at par", async () => {
  expect(await new Adviser(Game.fromSeed("paeckchen", 3)).hint([])).toBe("unwinnable");
  const start = Game.fromSeed("paeckchen", 2);
  expect((await followHints(start)).game.moves).toHaveLength(solve(start).moves.length);
});
