import type { Difficulty, LibraryDeal } from "../../db/library.js";
import { formatLog, Game, type Variant } from "../../engine/index.js";
import { difficultySignal } from "../../solver/difficulty.js";
import { solve } from "../../solver/index.js";

export const FIRST_WIN_STEPS = 20_000_000;

/**
 * The signals at which medium and hard begin. About two sevenths of winnable deals fall below the first and
 * two sevenths reach the second, which is what a week of dailies needs.
 */
const THRESHOLDS: Record<Variant, readonly [medium: number, hard: number]> = {
  "spider-1": [7.19, 7.66],
  "spider-2": [9.6, 10.8],
  "spider-4": [12.45, 13.5],
  paeckchen: [1.35, 3.5],
};

export function difficultyOf(variant: Variant, signal: number): Difficulty {
  const [medium, hard] = THRESHOLDS[variant];
  if (signal < medium) return "easy";
  return signal < hard ? "medium" : "hard";
}

/** Solves and rates one seed. `steps` is the budget for shortening a win. */
export function trySeed({
  variant,
  seed,
  steps,
}: {
  variant: Variant;
  seed: number;
  steps: number;
}): LibraryDeal {
  const game = Game.fromSeed(variant, seed);
  const unnamed = { seed, number: null, date: null, target: null };
  const first = solve(game, { steps: FIRST_WIN_STEPS });
  if (first.status !== "won") {
    const status = first.status === "unwinnable" ? "unwinnable" : "unchecked";
    return { ...unnamed, status, difficulty: null, signal: null, solution: null };
  }
  const moves = solve(game, { steps: first.steps + steps, short: true }).moves ?? first.moves;
  const signal = difficultySignal(game, moves.length);
  return {
    ...unnamed,
    status: "winnable",
    difficulty: difficultyOf(variant, signal),
    signal,
    solution: formatLog(moves),
    target: game.rules.decidedByDeal ? moves.length : null,
  };
}
