import type { Game } from "../engine/index.js";
import { Search, type Solution, type SolveOptions } from "./search.js";

export interface SliceOptions extends SolveOptions {
  /** Cancels the search; the promise then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** How long to work before letting other tasks run. */
  sliceMs?: number;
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
  const { signal, sliceMs = 4 } = options;
  const search = new Search(game, options);
  for (;;) {
    // Before the first slice too: it is the slowest, and the caller's task may have been long already.
    await nextTask();
    signal?.throwIfAborted();
    const pauseAt = performance.now() + sliceMs;
    do {
      const solution = search.advance(1);
      if (solution) return solution;
    } while (performance.now() < pauseAt);
  }
}

/** A message comes at once, where browsers would delay a timer by 4 ms, or by a second in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
