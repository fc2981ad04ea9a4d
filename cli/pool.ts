import { join } from "node:path";
import { Tinypool } from "tinypool";
import type * as jobs from "./jobs.js";
import { PACKAGE_ROOT } from "./paths.js";

type Jobs = typeof jobs;

/** Inputs in hand for each thread, so that one slow deal does not leave the others idle. */
const LOOK_AHEAD = 16;

/**
 * Runs a job on several threads and gives the results in the order of their inputs. Inputs are drawn only a
 * little ahead, so they may be endless; leaving the loop ends the threads.
 */
export async function* inParallel<Name extends keyof Jobs>(
  name: Name,
  inputs: Iterable<Parameters<Jobs[Name]>[0]>,
  threads: number,
): AsyncGenerator<ReturnType<Jobs[Name]>> {
  const filename = join(PACKAGE_ROOT, "dist", "cli", "jobs.js");
  const pool = new Tinypool({ filename, name, minThreads: 1, maxThreads: threads, idleTimeout: 60_000 });
  const running: Promise<ReturnType<Jobs[Name]>>[] = [];
  try {
    for (const input of inputs) {
      const result = pool.run(input);
      // A failure surfaces when its turn comes, and those cut off by the end of the pool are of no interest.
      result.catch(() => {});
      running.push(result);
      if (running.length > threads * LOOK_AHEAD) yield* running.splice(0, 1);
    }
    yield* running;
  } finally {
    await pool.destroy();
  }
}
