import { readFileSync } from "node:fs";
import { runAll, withDatabase } from "../cli/service/database.js";
import { libraryStatements } from "../cli/service/library.js";
import { type Client, createClient } from "../client/index.js";
import { median, printTable } from "./report.js";
import { inNewIsolate, withScratchState } from "./workerd.js";

const PATHS = [
  "/",
  "/daily/spider-2",
  "/deals/spider-1",
  "/deals/spider-2/1",
  "/deals/spider-2/50?difficulty=hard",
  "/wins/{id}",
  "/me",
  "/offline",
  "/feed.atom",
  "/guides/spider",
  "/guides/klondike?lang=de",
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
    const id = await fillBoard(state);
    for (const path of PATHS) table[path] = await measure(state, path.replace("{id}", id));
    printTable(
      "Pages: milliseconds in the Worker, as an isolate's first request and warm (target: 10 ms)",
      table,
    );
  });
}

/** Records a page's worth of wins on the first two-suit deal, and returns the id of one. */
function fillBoard(state: string): Promise<string> {
  return inNewIsolate(state, 'export { default } from "./index.js";', async (miniflare) => {
    const fetch = miniflare.dispatchFetch as unknown as typeof globalThis.fetch;
    const asNewPlayer = (): Client =>
      createClient("http://localhost", { fetch, player: crypto.randomUUID() });
    const { variant, seed } = await asNewPlayer().deal("spider-2", 1);
    const { moves } = await asNewPlayer().solution(variant, seed);
    const wins = [];
    while (wins.length <= 10) wins.push(await asNewPlayer().submitWin({ variant, seed, moves, name: "Ada" }));
    return wins[0].id;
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
