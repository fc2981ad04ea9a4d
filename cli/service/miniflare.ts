import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Miniflare, MiniflareOptions, WorkerOptions } from "miniflare";
import { PACKAGE_ROOT } from "../paths.js";

/** What the build takes from wrangler.toml, since an installed package has no wrangler to read it. */
export type WorkerSettings = Pick<
  WorkerOptions,
  "compatibilityDate" | "compatibilityFlags" | "bindings" | "d1Databases" | "ratelimits"
>;

export const DEFAULT_STATE = ".wrangler/state";

export const WORKER_FOLDER: string = join(PACKAGE_ROOT, "dist/worker");

export function readSettings(): WorkerSettings {
  return JSON.parse(readFileSync(join(WORKER_FOLDER, "settings.json"), "utf8"));
}

/** Starts workerd on this machine alone. The state folder is laid out as wrangler's, so the two can share it. */
export async function startMiniflare(state: string, options: MiniflareOptions): Promise<Miniflare> {
  const { Miniflare } = await importMiniflare();
  const miniflare = new Miniflare({
    host: "127.0.0.1",
    cf: false,
    defaultPersistRoot: resolve(state, "v3"),
    ...options,
  });
  try {
    await miniflare.ready;
    return miniflare;
  } catch (error) {
    // This rejects with the same error, once it has cleaned up.
    await miniflare.dispose().catch(() => {});
    throw error;
  }
}

export async function importMiniflare(): Promise<typeof import("miniflare")> {
  try {
    return await import("miniflare");
  } catch (error) {
    const [cause] = (error as Error).message.trim().split("\n");
    throw new Error(
      `serve needs Miniflare, an optional dependency, which did not load (${cause}). Install it with: npm install --include=optional`,
    );
  }
}
