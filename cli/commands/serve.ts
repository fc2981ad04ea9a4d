import { EventEmitter, once } from "node:events";
import type { AddressInfo } from "node:net";
import { Command, InvalidArgumentError } from "commander";
import { examples } from "../arguments.js";
import { runAll, withDatabase } from "../service/database.js";
import { checkedSettings, ENVIRONMENT_HELP } from "../service/environment.js";
import { type FrontOptions, openFront } from "../service/front.js";
import { libraryStatements } from "../service/library.js";
import { lockState } from "../service/lock.js";
import { DEFAULT_STATE } from "../service/miniflare.js";
import { preventOrphans } from "../service/orphans.js";
import { startServer } from "../service/server.js";

interface Options extends FrontOptions {
  state: string;
  library?: string;
  rateLimit: boolean;
}

export const serveCommand = (): Command =>
  new Command("serve")
    .description("Run the whole service on this machine: API, site and widget.")
    .option("--host <address>", "the address to listen on; 0.0.0.0 is all of them", parseHost, "127.0.0.1")
    .option("--port <number>", "the port; 0 picks a free one", parsePort, 8787)
    .option("--public-url <url>", "where readers reach it, for links, snippets and oEmbed", parseOrigin)
    .option("--trust-proxy", "believe X-Forwarded-For, -Proto and -Host; only a proxy must reach the port")
    .option("--state <folder>", "where the database is kept", DEFAULT_STATE)
    .option("--library <folder>", "load your own library; its dailies replace those that have not opened")
    .option("--no-rate-limit", "let one address send any number of requests, and use all of the day's cap")
    .addHelpText("after", ENVIRONMENT_HELP)
    .addHelpText(
      "after",
      examples(
        "serve",
        "serve --port 9000 --state my-state --library my-library",
        "serve --public-url https://solitaire.example.org --trust-proxy",
      ),
    )
    .action(serve);

async function serve(options: Options): Promise<void> {
  const { state, rateLimit, publicUrl } = options;
  const settings = checkedSettings(process.env);
  const statements = libraryStatements(options.library);

  // Whatever was acknowledged is on disk, so there is nothing to wait for.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(0));
  preventOrphans();

  const workerd = new EventEmitter();
  const ready = once(workerd, "ready").then(([url]) => url);
  const stopped = once(workerd, "stopped");
  const front = await openFront(options, ready);
  try {
    await lockState(state);
    // Before the Worker starts, or an early request would find no schedule and fix a random daily for good.
    const written = await withDatabase(state, (d1) => runAll(d1, statements));
    console.error(
      written > 0 ? `Loaded the library: ${written} rows written.` : "The library is up to date.",
    );

    const server = await startServer({ port: 0, state, rateLimit, settings }, () => workerd.emit("stopped"));
    workerd.emit("ready", await server.ready);
    console.log(`Daily Solitaire is at ${originOf(front.address() as AddressInfo)}`);
    if (publicUrl) console.log(`Its links lead to ${publicUrl}`);

    // Miniflare does not restart workerd, so this process ends too, where a supervisor can see it.
    await stopped;
    await server.dispose();
    throw new Error("workerd has stopped. Every win that it acknowledged is safe; start serve again.");
  } finally {
    front.close().closeAllConnections();
  }
}

const originOf = ({ address, family, port }: AddressInfo): string =>
  `http://${family === "IPv6" ? `[${address}]` : address}:${port}`;

/** To Node an empty host, such as an unset variable gives, would mean every address. */
function parseHost(text: string): string {
  if (/^[\w.:%-]+$/.test(text)) return text;
  throw new InvalidArgumentError("Expected an address, such as 127.0.0.1 or ::1.");
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("A port is a whole number from 0 to 65535.");
}

function parseOrigin(text: string): string {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new InvalidArgumentError("Expected a URL, such as https://solitaire.example.org.");
  }
  const { origin, href } = new URL(text);
  if (href === `${origin}/`) return origin;
  throw new InvalidArgumentError(`The service needs a host of its own, with no path, such as ${origin}.`);
}
