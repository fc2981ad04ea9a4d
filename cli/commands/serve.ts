import { once } from "node:events";
import { createServer } from "node:net";
import { Command, InvalidArgumentError } from "commander";
import { examples } from "../arguments.js";
import { runAll, withDatabase } from "../service/database.js";
import { libraryStatements } from "../service/library.js";
import { DEFAULT_STATE } from "../service/miniflare.js";
import { type ServerOptions, startServer } from "../service/server.js";

const ENVIRONMENT = `
Environment:
  ADMIN_SECRET   turns the moderation routes on
  DAILY_WIN_CAP  how many wins and renamings a day may have`;

export const serveCommand = (): Command =>
  new Command("serve")
    .description("Run the whole service on this machine: API, site and widget.")
    .option("--port <number>", "the port on 127.0.0.1; 0 picks a free one", parsePort, 8787)
    .option("--state <folder>", "where the database is kept", DEFAULT_STATE)
    .option("--library <folder>", "load your own library; its dailies replace those that have not opened")
    .option("--no-rate-limit", "let one address send any number of requests")
    .addHelpText("after", ENVIRONMENT)
    .addHelpText("after", examples("serve", "serve --port 9000 --state my-state --library my-library"))
    .action(serve);

async function serve(options: ServerOptions & { library?: string }): Promise<void> {
  const cap = process.env.DAILY_WIN_CAP;
  if (cap && !/^\d+$/.test(cap)) throw new Error(`DAILY_WIN_CAP must be a whole number, not "${cap}".`);
  await requireFreePort(options.port);
  const statements = libraryStatements(options.library);

  // Miniflare stops workerd as the process exits. Whatever was acknowledged is on disk by then.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(0));

  // Before the port opens, or an early request would find no schedule and fix a random daily for good.
  const written = await withDatabase(options.state, (d1) => runAll(d1, statements));
  console.error(written > 0 ? `Loaded the library: ${written} rows written.` : "The library is up to date.");

  const stop = new AbortController();
  const server = await startServer(options, () => stop.abort());
  console.log(`Daily Solitaire is at ${(await server.ready).origin}`);

  // Miniflare does not restart workerd, so this process ends too, where a supervisor can see it.
  await once(stop.signal, "abort");
  await server.dispose();
  throw new Error("workerd has stopped. Every win that it acknowledged is safe; start serve again.");
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("A port is a whole number from 0 to 65535.");
}

/** Asked first, so that a second `serve` stops before it touches the first one's database. */
function requireFreePort(port: number): Promise<void> {
  return new Promise((resolve, reject) => {
    const probe = createServer().listen(port, "127.0.0.1", () => probe.close(() => resolve()));
    probe.on("error", (error: NodeJS.ErrnoException) => {
      const cause = error.code === "EADDRINUSE" ? "is already in use" : `cannot be opened (${error.code})`;
      reject(new Error(`Port ${port} ${cause}. Choose another with --port.`));
    });
  });
}
