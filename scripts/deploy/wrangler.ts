import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";

export interface WranglerOptions {
  /** Returns what the command prints, instead of showing it. */
  capture?: boolean;
  /** For a secret, which an argument would show to every user of the machine. */
  input?: string;
}

export type Wrangler = (args: string[], options?: WranglerOptions) => Promise<string>;

const BIN = createRequire(import.meta.url).resolve("wrangler/bin/wrangler.js");

/** Wrangler then calls no one unless the command itself needs to. */
const QUIET = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
};

/** Cloudflare's code, when the upload comes first, and wrangler's words, when it could not ask for one. */
const NO_SUBDOMAIN = /code: 10063|register a workers\.dev subdomain here/;

const SUBDOMAIN_ADVICE = `This Cloudflare account has no workers.dev subdomain yet, and the Worker needs one.
Open "Workers & Pages" at https://dash.cloudflare.com once, which makes it, and deploy again.
The database is ready, and will not be loaded twice.`;

/** Runs the commands of the wrangler at `bin`. */
export const wranglerAt =
  (bin: string): Wrangler =>
  async (args, { capture = false, input } = {}) => {
    console.log(`> wrangler ${args.join(" ")}`);
    // The database commands would ask for confirmation. `deploy` may need to ask a new account for its subdomain.
    const unattended = args[0] === "d1" ? { CI: "true" } : {};
    const child = spawn(process.execPath, [bin, ...args], {
      env: { ...process.env, ...QUIET, ...unattended },
      stdio: [input === undefined ? "inherit" : "pipe", capture ? "pipe" : "inherit", "pipe"],
    });
    const [printed, errors]: Buffer[][] = [[], []];
    child.stdin?.end(input);
    child.stdout?.on("data", (chunk) => printed.push(chunk));
    child.stderr?.on("data", (chunk) => errors.push(chunk)).pipe(process.stderr);

    const command = args
      .slice(0, 2)
      .filter((word) => !word.startsWith("-"))
      .join(" ");
    const [status] = await once(child, "close");
    const output = Buffer.concat(printed).toString();
    if (status === 0) return output;
    if (NO_SUBDOMAIN.test(Buffer.concat(errors).toString())) throw new Error(SUBDOMAIN_ADVICE);
    throw new Error(`wrangler ${command} failed.\n${output}`.trim());
  };

export const wrangler: Wrangler = wranglerAt(BIN);
