import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { readLibrary } from "../cli/library/files.js";
import { PACKAGE_ROOT, SHIPPED_LIBRARY } from "../cli/paths.js";
import { runAll, withDatabase } from "../cli/service/database.js";
import { libraryStatements } from "../cli/service/library.js";
import { readSettings, startMiniflare, WORKER_FOLDER } from "../cli/service/miniflare.js";
import { startServer } from "../cli/service/server.js";
import { parOf } from "../db/library.js";
import { ROWS_A_UNIT } from "../db/units.js";
import { utcDate } from "../engine/calendar.js";
import { MAX_MOVES } from "../engine/index.js";
import { capOf } from "../worker/settings.js";
import { median, printTable } from "./report.js";
import { bytesOfWins } from "./service/bytes.js";
import { timeColdPost } from "./service/cold.js";
import { growLeague } from "./service/crowd.js";
import { lengthenTo, type WonGame } from "./service/lengthen.js";
import { costOfDeploying } from "./service/loading.js";
import { costOfLeague, costOfVisit, foundLeague } from "./service/rows.js";
import { timeStartUps, workerOfCommit } from "./service/start-up.js";
import { type Target, throughput } from "./service/throughput.js";
import { withScratchState } from "./workerd.js";

const LAST_RELEASE = "a3b6088";
const CROWDS = [1000, 100_000];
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
    await reportStartUp(state);
    await reportLoading(state);
    await reportThroughput(state, game);
    await withDatabase(state, (d1) => makeDaily(d1, game));
    await reportColdStarts(state, game);
    await reportGrowth(state, game);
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

async function reportLoading(state: string): Promise<void> {
  const start = performance.now();
  const statements = libraryStatements();
  await withDatabase(state, (d1) => runAll(d1, statements));
  console.log(
    `Loading the library: ${((performance.now() - start) / 1000).toFixed(1)} s (target: under 10 s)`,
  );
  printTable("Deploying (targets: 60,000 rows, or 70,000 for an upgrade; none again)", {
    "A new database": { ...(await costOfDeploying("none")) },
    "Upgrading 1.0": { ...(await costOfDeploying("1.0")) },
    "Upgrading 1.1": { ...(await costOfDeploying("1.1")) },
  });
}

async function reportStartUp(state: string): Promise<void> {
  const scripts = [readFileSync(join(WORKER_FOLDER, "index.js"), "utf8"), workerOfCommit(LAST_RELEASE)];
  const [ours, released] = await timeStartUps(state, scripts, COLD_STARTS);
  const times = `${Math.round(ours)} against ${Math.round(released)} ms of CPU`;
  console.log(
    `Start-up: ${(ours / released).toFixed(2)} of release ${LAST_RELEASE}, ${times} (target: 0.75)`,
  );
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
  const service = await startServer({ port: 0, state, rateLimit: false, quiet: true });
  try {
    const origins = [await service.ready, await empty.ready];
    await compare("Warm daily", origins, { path: "/v1/daily/spider-4?tz=Europe/Berlin" }, 0.8);
    await compare(
      "Verifying a 200-move win",
      origins,
      { path: "/v1/verify", body: JSON.stringify(lengthenTo(game, 200)) },
      0.6,
    );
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

async function reportColdStarts(state: string, game: WonGame): Promise<void> {
  const { id: league } = await withDatabase(state, (d1) => foundLeague(d1));
  const requests = {
    [`Verifying ${MAX_MOVES} moves`]: { path: "verify", body: lengthenTo(game, MAX_MOVES) },
    "Recording 200 moves": { path: "wins", body: { ...lengthenTo(game, 200), name: "Zoë" } },
    [`Joining a league and recording ${MAX_MOVES} moves`]: {
      path: "wins",
      body: { ...lengthenTo(game, MAX_MOVES), name: "Zoë", league },
    },
  };
  for (const [name, { path, body }] of Object.entries(requests)) {
    const times: number[] = [];
    while (times.length < COLD_STARTS) times.push(await timeColdPost(state, path, body));
    const figures = `best ${Math.min(...times)} ms, median ${median(times)} ms, worst ${Math.max(...times)} ms of ${COLD_STARTS}`;
    console.log(`${name} as an isolate's first request: ${figures} (target: 10 ms)`);
  }
}

const makeDaily = (d1: D1Database, { variant, seed }: WonGame): Promise<unknown> =>
  d1
    .prepare("insert or replace into dailies values (?, ?, ?)")
    .bind(variant, utcDate(Date.now()), seed)
    .run();

async function reportGrowth(state: string, game: WonGame): Promise<void> {
  const secret = crypto.randomUUID();
  const service = await startServer({
    port: 0,
    state,
    rateLimit: false,
    quiet: true,
    settings: { ADMIN_SECRET: secret },
  });
  try {
    printTable("The database's growth", await bytesOfWins((await service.ready).origin, secret, game));
  } finally {
    await service.dispose();
  }
}

async function reportRows(state: string, game: WonGame): Promise<void> {
  const date = utcDate(Date.now());
  const table: Record<string, Record<string, number>> = {};
  await withDatabase(state, async (d1) => {
    const { id: league } = await foundLeague(d1);
    for (const size of CROWDS) {
      await growLeague(d1, { ...game, league, date }, size);
      const costs = {
        ...(await costOfVisit(d1, game, date)),
        ...(await costOfLeague(d1, game, date, league)),
      };
      for (const [step, { read, written, ms }] of Object.entries(costs)) {
        table[step] = {
          ...table[step],
          [`read at ${size}`]: read,
          [`written at ${size}`]: written,
          [`ms at ${size}`]: ms,
        };
      }
    }
  });
  printTable(
    "D1's row counts and query time, by the number of players on one daily and in one league\n" +
      "(target: no growth; a win writes at most 14 rows, and 12 more for each league)",
    table,
  );
  console.log(`The default cap writes at most ${capOf({}) * ROWS_A_UNIT} rows a day (target: 100,000)`);
}
