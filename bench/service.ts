import { build } from "esbuild";
import { readLibrary } from "../cli/library/files.js";
import { PACKAGE_ROOT, SHIPPED_LIBRARY } from "../cli/paths.js";
import { runAll, withDatabase } from "../cli/service/database.js";
import { libraryStatements } from "../cli/service/library.js";
import { readSettings, startMiniflare } from "../cli/service/miniflare.js";
import { startServer } from "../cli/service/server.js";
import { parOf } from "../db/library.js";
import { utcDate } from "../engine/calendar.js";
import { MAX_MOVES } from "../engine/index.js";
import { median, printTable } from "./report.js";
import { timeColdVerify } from "./service/cold.js";
import { growCrowd } from "./service/crowd.js";
import { lengthen, type WonGame } from "./service/lengthen.js";
import { costOfVisit } from "./service/rows.js";
import { type Target, throughput } from "./service/throughput.js";
import { withScratchState } from "./workerd.js";

const CROWDS = [10_000, 100_000];
const COLD_STARTS = 9;
const ROUNDS = 15;
const ROUND_MS = 400;
const WARM_UP_MS = 3000;

const EMPTY_ROUTE = `
  import { Hono } from "hono";
  export default new Hono().get("*", (c) => c.json({})).post("*", async (c) => (await c.req.text(), c.json({})));`;

/** Prints the service's figures beside their targets. It runs the build in dist/. */
export function run(): Promise<void> {
  return withScratchState(async (state) => {
    const game = evenWin();
    await reportLoading(state);
    await reportThroughput(state, game);
    await reportColdStart(state, game);
    await reportRows(state, game);
  });
}

/** A four-suit win that can be lengthened to exactly 200 moves, and to the limit. */
function evenWin(): WonGame {
  const deal = readLibrary(SHIPPED_LIBRARY)["spider-4"].find((each) => {
    const par = parOf(each) ?? 1;
    return each.number !== null && par <= 200 && par % 2 === 0;
  });
  if (!deal?.solution) throw new Error("The library has no four-suit win of even length.");
  return { variant: "spider-4", seed: deal.seed, moves: deal.solution };
}

const bodyOf = (game: WonGame, length: number): string =>
  JSON.stringify(lengthen(game, length - game.moves.split(" ").length));

async function reportLoading(state: string): Promise<void> {
  for (const [name, target] of [
    ["Loading the library", "under 10 s and 100,000 rows"],
    ["Loading it again", "no rows"],
  ]) {
    const start = performance.now();
    const statements = libraryStatements();
    const written = await withDatabase(state, (d1) => runAll(d1, statements));
    console.log(
      `${name}: ${((performance.now() - start) / 1000).toFixed(1)} s, ${written} rows written (target: ${target})`,
    );
  }
}

async function reportThroughput(state: string, game: WonGame): Promise<void> {
  const bundle = await build({
    stdin: { contents: EMPTY_ROUTE, resolveDir: PACKAGE_ROOT },
    bundle: true,
    format: "esm",
    write: false,
  });
  const { compatibilityDate } = readSettings();
  const empty = await startMiniflare(state, {
    compatibilityDate,
    modules: true,
    script: bundle.outputFiles[0].text,
  });
  const service = await startServer({ port: 0, state, rateLimit: false });
  try {
    const origins = [await service.ready, await empty.ready];
    await compare("Warm daily", origins, { path: "/v1/daily/spider-4?tz=Europe/Berlin" }, 0.8);
    await compare("Verifying a 200-move win", origins, { path: "/v1/verify", body: bodyOf(game, 200) }, 0.6);
  } finally {
    await Promise.all([service.dispose(), empty.dispose()]);
  }
}

/** The two servers get the same request in short turns, so that a busy moment costs both alike. */
async function compare(
  name: string,
  origins: URL[],
  request: Omit<Target, "origin">,
  target: number,
): Promise<void> {
  const turn = async (ms: number): Promise<number[]> => [
    await throughput({ ...request, origin: origins[0] }, ms),
    await throughput({ ...request, origin: origins[1] }, ms),
  ];
  await turn(WARM_UP_MS);
  const rounds: number[][] = [];
  while (rounds.length < ROUNDS) rounds.push(await turn(ROUND_MS));
  const [ours, theirs] = [0, 1].map((side) => Math.round(median(rounds.map((round) => round[side]))));
  const ratio = median(rounds.map(([service, empty]) => service / empty)).toFixed(2);
  console.log(
    `${name}: ${ratio} of an empty Hono route, ${ours} against ${theirs} requests/s (target: ${target})`,
  );
}

async function reportColdStart(state: string, game: WonGame): Promise<void> {
  const times: number[] = [];
  while (times.length < COLD_STARTS) times.push(await timeColdVerify(state, bodyOf(game, MAX_MOVES)));
  const figures = `best ${Math.min(...times)} ms, median ${median(times)} ms, worst ${Math.max(...times)} ms of ${COLD_STARTS}`;
  console.log(`Verifying ${MAX_MOVES} moves as an isolate's first request: ${figures} (target: 10 ms)`);
}

async function reportRows(state: string, game: WonGame): Promise<void> {
  const date = utcDate(Date.now());
  const table: Record<string, Record<string, number>> = {};
  await withDatabase(state, async (d1) => {
    await d1
      .prepare("insert or replace into dailies values (?, ?, ?)")
      .bind(game.variant, date, game.seed)
      .run();
    for (const size of CROWDS) {
      await growCrowd(d1, { ...game, date }, size);
      for (const [step, { read, written }] of Object.entries(await costOfVisit(d1, game, date))) {
        table[step] = { ...table[step], [`read at ${size}`]: read, [`written at ${size}`]: written };
      }
    }
  });
  printTable(
    "D1's row counts by the number of wins on one daily (target: no growth, at most 12 written for a win)",
    table,
  );
}
