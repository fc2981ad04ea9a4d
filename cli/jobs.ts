import { formatLog, type Start, startGame } from "../engine/index.js";
import { type Solution, type SolveOptions, solve } from "../solver/index.js";

// This file is the entry of the threads that cli/pool.ts starts.

export { trySeed } from "./library/try-seed.js";

/** One line of `solve --json`. */
export interface Solved {
  seed: number | null;
  status: Solution["status"];
  moves: string | null;
  ms: number;
}

export function solveDeal({ start, options }: { start: Start; options: SolveOptions }): Solved {
  const startedAt = performance.now();
  const { status, moves } = solve(startGame(start), options);
  const ms = Math.round((performance.now() - startedAt) * 10) / 10;
  return { seed: "seed" in start ? start.seed : null, status, moves: moves && formatLog(moves), ms };
}
