import { join } from "node:path";
import type { Readable } from "node:stream";
import type { Miniflare, MiniflareOptions } from "miniflare";
import { PACKAGE_ROOT } from "../paths.js";
import { readSettings, startMiniflare } from "./miniflare.js";

export interface ServerOptions {
  /** 0 picks a free one. */
  port: number;
  state: string;
  rateLimit: boolean;
}

/** The Worker's settings that the environment can give. */
const FROM_ENVIRONMENT = ["ADMIN_SECRET", "DAILY_WIN_CAP"];

/** The built Worker and its assets, as wrangler.toml describes them. */
export function workerOptions({ port, rateLimit }: Omit<ServerOptions, "state">): MiniflareOptions {
  const settings = readSettings();
  const overrides = FROM_ENVIRONMENT.filter((name) => process.env[name]).map((name) => [
    name,
    process.env[name],
  ]);
  return {
    ...settings,
    port,
    bindings: { ...settings.bindings, ...Object.fromEntries(overrides) },
    ratelimits: rateLimit ? settings.ratelimits : {},
    modulesRoot: join(PACKAGE_ROOT, "dist/worker"),
    modules: [{ type: "ESModule", path: join(PACKAGE_ROOT, "dist/worker/index.js") }],
    assets: { directory: join(PACKAGE_ROOT, "dist/public"), routerConfig: { has_user_worker: true } },
    // The Worker's lines go out as they are, without colours.
    handleRuntimeStdio(stdout: Readable, stderr: Readable) {
      stdout.pipe(process.stdout);
      stderr.pipe(process.stderr);
    },
  };
}

export const startServer = (options: ServerOptions): Promise<Miniflare> =>
  startMiniflare(options.state, workerOptions(options));
