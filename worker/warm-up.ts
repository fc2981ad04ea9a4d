import { findDaily, findSeed, listDailies, listNumbered, readLibraries } from "../db/deals.js";
import { readingsOf } from "../db/readings.js";
import { Game, MAX_MOVES, playLog } from "../engine/index.js";
import type { Api } from "./env.js";
import { EXAMPLE } from "./schemas/examples.js";
import { WinSubmission } from "./schemas/inputs.js";
import { Name } from "./schemas/name.js";
import { todayIn } from "./zones.js";

/** A short opening, then cards moved there and back for as long as a log may be. */
const LONGEST_GAME = {
  variant: "spider-1",
  seed: 1,
  moves: `d d d d d 4-1${" 1-9 9-1".repeat((MAX_MOVES - 6) / 2)}`,
} as const;

const ROUNDS = 3;

/** Start-up may do no I/O, so the queries are rehearsed on a database that finds nothing. */
const EMPTY_DATABASE = {
  prepare: () => ({ bind: () => ({ raw: async () => [] }) }),
} as unknown as D1Database;

/**
 * Does at start-up, which has a second of CPU time, what would otherwise fall to the first request and its
 * 10 ms: building the router and the schemas, loading time zones, and compiling the engine and Drizzle.
 */
export async function warmUp(api: Api): Promise<void> {
  const { variant, seed, date } = EXAMPLE;
  api.router.match("POST", "/v1/verify");
  todayIn("Europe/Berlin", 0);
  readingsOf(Name.parse("Zoë, क्षत्रिय"));
  for (let round = 0; round < ROUNDS; round++) {
    for (const game of [EXAMPLE.game, LONGEST_GAME]) rehearse(game);
    await findDaily(EMPTY_DATABASE, variant, date);
    await findSeed(EMPTY_DATABASE, variant, seed);
    await listNumbered(EMPTY_DATABASE, variant, { after: 0, limit: 1 });
    await listDailies(EMPTY_DATABASE, [variant], date, date);
    await readLibraries(EMPTY_DATABASE);
  }
}

function rehearse(body: unknown): string {
  const { variant, seed, moves } = WinSubmission.parse(body);
  const game = Game.fromSeed(variant, seed);
  playLog(game, moves);
  return game.log;
}
