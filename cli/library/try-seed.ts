import type { LibraryDeal } from "../../db/library.js";
import { formatLog, Game, type Variant } from "../../engine/index.js";
import { solve } from "../../solver/index.js";
import { difficultyOf, difficultySignal, measureTarget } from "../../solver/library.js";

export const FIRST_WIN_STEPS = 20_000_000;

export interface Trial {
  variant: Variant;
  seed: number;
  /** The budget for finding a win at all. */
  firstSteps: number;
  /** The budget for shortening it. */
  steps: number;
}

/** Solves and rates one seed. */
export function trySeed({ variant, seed, firstSteps, steps }: Trial): LibraryDeal {
  const game = Game.fromSeed(variant, seed);
  const unnamed = { seed, number: null, date: null };
  const first = solve(game, { steps: firstSteps });
  if (first.status !== "won") {
    const status = first.status === "unwinnable" ? "unwinnable" : "unchecked";
    return { ...unnamed, status, difficulty: null, signal: null, solution: null, target: null };
  }
  const moves = solve(game, { steps: first.steps + steps, short: true }).moves ?? first.moves;
  const signal = difficultySignal(game, moves.length);
  return {
    ...unnamed,
    status: "winnable",
    difficulty: difficultyOf(variant, signal),
    signal,
    solution: formatLog(moves),
    target: measureTarget({ variant, seed, par: moves.length }),
  };
}
