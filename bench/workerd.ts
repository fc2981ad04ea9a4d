import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import type { Miniflare } from "miniflare";
import { readSettings, startMiniflare, WORKER_FOLDER } from "../cli/service/miniflare.js";

/** Gives `use` an empty state folder, and removes it afterwards. */
export async function withScratchState<Result>(use: (state: string) => Promise<Result>): Promise<Result> {
  const state = mkdtempSync(join(tmpdir(), "daily-solitaire-"));
  try {
    return await use(state);
  } finally {
    rmSync(state, { recursive: true, force: true });
  }
}

/**
 * Starts a new workerd in which `stopwatch`, the text of a module, gets the requests and can import the built Worker
 * as `./index.js`. Unlike Cloudflare's, the local clock runs during CPU work.
 */
export async function inNewIsolate<Result>(
  state: string,
  stopwatch: string,
  use: (miniflare: Miniflare) => Promise<Result>,
): Promise<Result> {
  const miniflare = await startMiniflare(state, {
    ...readSettings(),
    handleRuntimeStdio: (stdout: Readable) => stdout.resume(),
    modulesRoot: WORKER_FOLDER,
    modules: [
      { type: "ESModule", path: join(WORKER_FOLDER, "stopwatch.js"), contents: stopwatch },
      { type: "ESModule", path: join(WORKER_FOLDER, "index.js") },
    ],
  });
  try {
    return await use(miniflare);
  } finally {
    await miniflare.dispose();
  }
}
