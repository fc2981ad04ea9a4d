import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";

/** Runs a wrangler command. With `capture` it returns what the command printed, instead of showing it. */
export type Wrangler = (args: string[], options?: { capture?: boolean }) => string;

const BIN = createRequire(import.meta.url).resolve("wrangler/bin/wrangler.js");

/** Wrangler then calls no one unless the command itself needs to. */
const QUIET = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
};

export const wrangler: Wrangler = (args, { capture = false } = {}) => {
  console.log(`> wrangler ${args.join(" ")}`);
  // The database commands would ask for confirmation. `deploy` may need to ask a new account for its subdomain.
  const unattended = args[0] === "d1" ? { CI: "true" } : {};
  const { status, stdout } = spawnSync(process.execPath, [BIN, ...args], {
    env: { ...process.env, ...QUIET, ...unattended },
    stdio: ["inherit", capture ? "pipe" : "inherit", "inherit"],
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (status !== 0) throw new Error(`wrangler ${args.slice(0, 2).join(" ")} failed.\n${stdout ?? ""}`.trim());
  return stdout ?? "";
};
