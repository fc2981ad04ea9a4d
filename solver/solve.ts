import type { Game } from "../engine/index.js";
import { Search, type Solution, type SolveOptions } from "./search.js";
import { inSlices, type Slicing } from "./slices.js";
import type { Work } from "./task.js";

export interface SliceOptions extends SolveOptions, Slicing {}

/**
 * Looks for a win from a game's current position.
 * @example
 * const { status, moves } = solve(Game.fromSeed("spider-4", 1), { short: true });
 */
export function solve(game: Game, options: SolveOptions = {}): Solution {
  return new Search(game, options).advance(Infinity) as Solution;
}

/**
 * Like {@link solve}, with the same answer, but shares the thread. It needs no Web Worker.
 * @example
 * const hint = (await solveInSlices(game, { signal })).moves?.[0];
 */
export async function solveInSlices(game: Game, options: SliceOptions = {}): Promise<Solution> {
  return inSlices(running(new Search(game, options)), options);
}

/** A search as a part of some larger work. */
export function* running(search: Search): Work<Solution> {
  for (;;) {
    const before = search.steps;
    const solution = search.advance(0);
    yield search.steps - before;
    if (solution) return solution;
  }
}
