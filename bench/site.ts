import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { runAll, withDatabase } from "../cli/service/database.js";
import { libraryStatements } from "../cli/service/library.js";
import { readSettings, startMiniflare, WORKER_FOLDER } from "../cli/service/miniflare.js";
import { median, printTable } from "./report.js";

const PATHS = [
  "/",
  "/daily/spider-2",
  "/deals/spider-1",
  "/deals/spider-2/1",
  "/guides/spider",
  "/builder",
  "/embed",
];
const COLD_STARTS = 5;
const WARM_REQUESTS = 50;

interface Timing {
  ms: number;
  queries: number;
  tape: Record<string, string>;
}

/** Prints the Worker's own time for each page, without the database's. It runs the build in dist/. */
export async function run(): Promise<void> {
  const state = mkdtempSync(join(tmpdir(), "daily-solitaire-"));
  try {
    await withDatabase(state, (d1) => runAll(d1, libraryStatements()));
    const table: Record<string, Record<string, number>> = {};
    for (const path of PATHS) table[path] = await measure(state, path);
    printTable(
      "Pages: milliseconds in the Worker, as an isolate's first request and warm (target: 10 ms)",
      table,
    );
  } finally {
    rmSync(state, { recursive: true, force: true });
  }
}

async function measure(state: string, path: string): Promise<Record<string, number>> {
  const [{ tape }] = await timeInNewIsolate(state, path, {});
  const rounds: Timing[][] = [];
  while (rounds.length < COLD_STARTS) rounds.push(await timeInNewIsolate(state, path, tape));
  const [cold, warm] = rounds[0];
  return {
    "first ms": median(rounds.map(([first]) => first.ms)),
    "warm ms": median(rounds.map(([, later]) => later.ms)),
    "first queries": cold.queries,
    "warm queries": warm.queries,
  };
}

async function timeInNewIsolate(state: string, path: string, tape: Timing["tape"]): Promise<Timing[]> {
  const contents = readFileSync(new URL("site/stopwatch.js", import.meta.url), "utf8");
  const miniflare = await startMiniflare(state, {
    ...readSettings(),
    handleRuntimeStdio: (stdout: Readable) => stdout.resume(),
    modulesRoot: WORKER_FOLDER,
    modules: [
      { type: "ESModule", path: join(WORKER_FOLDER, "stopwatch.js"), contents },
      { type: "ESModule", path: join(WORKER_FOLDER, "index.js") },
    ],
  });
  const time = async (times: number): Promise<Timing> => {
    const body = JSON.stringify({ tape, times });
    const response = await miniflare.dispatchFetch(`http://localhost${path}`, { method: "POST", body });
    if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
    return (await response.json()) as Timing;
  };
  try {
    return [await time(1), await time(WARM_REQUESTS)];
  } finally {
    await miniflare.dispose();
  }
}
