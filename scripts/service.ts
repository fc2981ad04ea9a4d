import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const BUILT_CLI = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const PRINTED_URL = /(http:\/\/127\.0\.0\.1:[1-9]\d*)\D/;

export interface RunningService {
  /** The origin, with no slash at the end. */
  url: string;
  stop(): Promise<void>;
}

export interface ServiceOptions {
  /** Further flags for `serve`, such as `["--library", folder]`. */
  flags?: string[];
  /** The command's file, if not this checkout's build. */
  cli?: string;
  cwd?: string;
  /** Settings, such as `ADMIN_SECRET`. */
  env?: Record<string, string>;
}

/** Runs `daily-solitaire serve` on a free port, with an empty database of its own. */
export async function startService(options: ServiceOptions = {}): Promise<RunningService> {
  const { flags = [], cli = BUILT_CLI, cwd, env } = options;
  const state = await mkdtemp(join(tmpdir(), "daily-solitaire-"));
  const args = [cli, "serve", "--port", "0", "--state", state, "--no-rate-limit", ...flags];
  const child = spawn(process.execPath, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const ended = once(child, "exit").then(() => rm(state, { recursive: true, force: true, maxRetries: 5 }));

  const url = await new Promise<string>((resolve, reject) => {
    let output = "";
    const read = (chunk: Buffer): void => {
      output += chunk;
      const printed = PRINTED_URL.exec(output);
      if (!printed) return;
      // Without a listener the pipes keep flowing, so the request log cannot fill them.
      for (const stream of [child.stdout, child.stderr]) stream.off("data", read);
      resolve(printed[1]);
    };
    for (const stream of [child.stdout, child.stderr]) stream.on("data", read);
    ended.then(() => reject(new Error(`serve ended before it printed its URL:\n${output}`)), reject);
  });

  const stop = (): Promise<void> => {
    child.kill();
    return ended;
  };
  return { url, stop };
}
