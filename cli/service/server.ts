import { join } from "node:path";
import type { Readable } from "node:stream";
import type { Miniflare, WorkerOptions } from "miniflare";
import { PACKAGE_ROOT } from "../paths.js";
import { findCause } from "./faults.js";
import { readSettings, startMiniflare, WORKER_FOLDER } from "./miniflare.js";
import { signingSecretOf } from "./signing-secret.js";

export interface ServerOptions {
  /** On 127.0.0.1; 0 picks a free one. */
  port: number;
  state: string;
  rateLimit: boolean;
  /** In place of those in wrangler.toml. */
  settings?: Record<string, string>;
  /** Drops the log of writes. Errors still show. */
  quiet?: boolean;
}

/** Runs the built Worker and its assets, as wrangler.toml describes them. `onStop` tells of workerd's end. */
export function startServer(options: ServerOptions, onStop = (): void => {}): Promise<Miniflare> {
  const { port, state, quiet } = options;
  const worker = workerOptions(options);
  const assets = { directory: join(PACKAGE_ROOT, "dist/public"), routerConfig: { has_user_worker: true } };
  return startMiniflare(state, {
    port,
    // Miniflare's look-up of assets costs several times what an API request does, so the API goes round it.
    workers: [
      { ...worker, name: "site", assets },
      { ...worker, name: "api", routes: ["*/v1/*"] },
    ],
    // The log goes out as it is, without colours.
    handleRuntimeStdio(stdout: Readable, stderr: Readable) {
      stdout.on("end", onStop).resume();
      if (!quiet) stdout.pipe(process.stdout);
      stderr.pipe(process.stderr);
      stderr.on("data", (chunk) => {
        const cause = findCause(state, String(chunk));
        if (cause) console.error(cause);
      });
    },
  });
}

function workerOptions({ state, rateLimit, settings }: ServerOptions): WorkerOptions {
  const built = readSettings();
  return {
    ...built,
    bindings: { ...built.bindings, ...settings, SIGNING_SECRET: signingSecretOf(state) },
    // Without its limiters, the Worker does not hold an address to its share of the cap either.
    ratelimits: rateLimit ? built.ratelimits : {},
    modulesRoot: WORKER_FOLDER,
    modules: [{ type: "ESModule", path: join(WORKER_FOLDER, "index.js") }],
  };
}
