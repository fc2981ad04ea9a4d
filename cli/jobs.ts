import { formatLog, type Start, startGame } from "../engine/index.js";
import { playFair, type Solution, type SolveOptions, solve } from "../solver/index.js";

// This file is the entry of the threads that cli/pool.ts starts.

export { measureTarget } from "../solver/library.js";
export { trySeed } from "./library/try-seed.js";

/** One line of `solve --json`. */
export interface Solved {
  seed: number | null;
  status: Solution["status"] | "lost";
  moves: string | null;
  ms: number;
}

interface SolveJob {
  start: Start;
  options: SolveOptions;
  /** Plays one game as a person must, in place of a search that sees every card. */
  fair?: boolean;
}

export function solveDeal({ start, options, fair }: SolveJob): Solved {
  const startedAt = performance.now();
  const game = startGame(start);
  const { status, moves } = fair ? playFair(game) : solve(game, options);
  const ms = Math.round((performance.now() - startedAt) * 10) / 10;
  return { seed: "seed" in start ? start.seed : null, status, moves: moves && formatLog(moves), ms };
}
