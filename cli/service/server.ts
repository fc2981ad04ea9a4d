import { join } from "node:path";
import type { Readable } from "node:stream";
import type { Miniflare, WorkerOptions } from "miniflare";
import { PACKAGE_ROOT } from "../paths.js";
import { readSettings, startMiniflare, WORKER_FOLDER } from "./miniflare.js";

export interface ServerOptions {
  /** 0 picks a free one. */
  port: number;
  state: string;
  rateLimit: boolean;
}

/** The Worker's settings that the environment can give. */
const FROM_ENVIRONMENT = ["ADMIN_SECRET", "DAILY_WIN_CAP"];

/** Runs the built Worker and its assets, as wrangler.toml describes them. `onStop` tells of workerd's end. */
export function startServer(
  { port, state, rateLimit }: ServerOptions,
  onStop = (): void => {},
): Promise<Miniflare> {
  const worker = workerOptions(rateLimit);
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
      stdout.on("end", onStop).pipe(process.stdout);
      stderr.pipe(process.stderr);
    },
  });
}

function workerOptions(rateLimit: boolean): WorkerOptions {
  const settings = readSettings();
  const overrides = FROM_ENVIRONMENT.filter((name) => process.env[name]).map((name) => [
    name,
    process.env[name],
  ]);
  return {
    ...settings,
    bindings: { ...settings.bindings, ...Object.fromEntries(overrides) },
    ratelimits: rateLimit ? settings.ratelimits : {},
    modulesRoot: WORKER_FOLDER,
    modules: [{ type: "ESModule", path: join(WORKER_FOLDER, "index.js") }],
  };
}
