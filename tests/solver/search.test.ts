import { describe, expect, test } from "vitest";
import { GAMES, Game, variantsOf } from "../../engine/index.js";
import { Search, solve, solveInSlices } from "../../solver/index.js";
import { difficultySignal } from "../../solver/library.js";
import vectors from "../engine/vectors.json";
import { playedGame } from "../support/games.js";

describe.each(GAMES.map((game) => variantsOf(game)[0]))("%s", (variant) => {
  const game = Game.fromSeed(variant, 2);
  const options = { steps: 20_000, short: true };

  test("the same budget gives the same answer, however it is sliced", async () => {
    const expected = solve(game, options);
    const search = new Search(game, options);
    let slices = 1;
    while (!search.advance(1)) slices++;
    expect([expected.status, slices > 1]).toEqual(["won", true]);
    expect(search.advance(1)).toEqual(expected);
    expect(await solveInSlices(game, { ...options, sliceMs: 0 })).toEqual(expected);
  });

  test("a deal always has the same difficulty signal", () => {
    expect(difficultySignal(game, 76)).toBe(difficultySignal(game.copy(), 76));
  });
});

test("a sliced search lets timers run, and can be cancelled", async () => {
  const endless = solveInSlices(Game.fromSeed("spider-4", 1), {
    steps: Infinity,
    short: true,
    signal: AbortSignal.timeout(20),
  });
  await expect(endless).rejects.toMatchObject({ name: "TimeoutError" });
});

test("a budget of time ends a search", () => {
  expect(solve(Game.fromSeed("spider-4", 1), { seconds: 1e-6 }).status).toBe("gave-up");
});

test("moves made during a search do not disturb it", () => {
  const game = Game.fromSeed("spider-2", 1);
  const expected = solve(game);
  const search = new Search(game);
  game.play(game.legalMoves()[0]);
  expect(search.advance(Infinity)).toEqual(expected);
});

test("a game that has ended needs no search", () => {
  const [won] = vectors.logs;
  expect(solve(playedGame(won.variant, won.seed, won.moves))).toEqual({ status: "won", moves: [], steps: 0 });
  expect(solve(playedGame("paeckchen", 31, "r r"))).toEqual({ status: "unwinnable", moves: null, steps: 0 });
});

test.each([{ steps: 0 }, { steps: Number.NaN }, { seconds: -1 }])("refuses the budget %j", (options) => {
  expect(() => solve(Game.fromSeed("spider-1", 1), options)).toThrow("must be a number above 0");
});
