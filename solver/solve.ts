import type { Game } from "../engine/index.js";
import { solverOf } from "./games.js";
import { SearchWith, type Solution, type SolveOptions } from "./search.js";
import { inSlices, type Slicing } from "./slices.js";

export interface SliceOptions extends SolveOptions, Slicing {}

/**
 * A search that runs in slices. To cancel it, stop advancing it.
 * @example
 * const search = new Search(game);
 * while (!search.advance(1000)) console.log(search.steps);
 */
export class Search extends SearchWith {
  constructor(game: Game, options?: SolveOptions) {
    super(solverOf(game.variant).solve, game, options);
  }
}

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
  return inSlices(new Search(game, options).running(), options);
}
