import { readFileSync } from "node:fs";
import { runAll, withDatabase } from "../cli/service/database.js";
import { libraryStatements } from "../cli/service/library.js";
import { median, printTable } from "./report.js";
import { inNewIsolate, withScratchState } from "./workerd.js";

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
const STOPWATCH = readFileSync(new URL("site/stopwatch.js", import.meta.url), "utf8");

interface Timing {
  ms: number;
  queries: number;
  tape: Record<string, string>;
}

/** Prints the Worker's own time for each page, without the database's. It runs the build in dist/. */
export function run(): Promise<void> {
  return withScratchState(async (state) => {
    await withDatabase(state, (d1) => runAll(d1, libraryStatements()));
    const table: Record<string, Record<string, number>> = {};
    for (const path of PATHS) table[path] = await measure(state, path);
    printTable(
      "Pages: milliseconds in the Worker, as an isolate's first request and warm (target: 10 ms)",
      table,
    );
  });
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

function timeInNewIsolate(state: string, path: string, tape: Timing["tape"]): Promise<Timing[]> {
  return inNewIsolate(state, STOPWATCH, async (miniflare) => {
    const time = async (times: number): Promise<Timing> => {
      const body = JSON.stringify({ tape, times });
      const response = await miniflare.dispatchFetch(`http://localhost${path}`, { method: "POST", body });
      if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
      return (await response.json()) as Timing;
    };
    return [await time(1), await time(WARM_REQUESTS)];
  });
}
