// Start-up has a second of CPU time, and a request only 10 ms. So start-up rehearses what would otherwise fall to
// an isolate's first request: building the router and the schemas, loading time zones, and compiling the code and
// the patterns of names. It may do no I/O, nor make a body, so each rehearsal stops short of its response.
import { addressSlot, playerId, signature } from "../db/keys.js";
import { joinLeague } from "../db/leagues/joining.js";
import { Game, MAX_MOVES, playLog } from "../engine/index.js";
import { createApi } from "./api.js";
import type { Api } from "./env.js";
import { parseJson } from "./http/body.js";
import { EXAMPLE } from "./schemas/examples.js";
import { WinSubmission } from "./schemas/inputs.js";
import { submitWin } from "./submit-win.js";
import { publicWin } from "./wins.js";

const { variant, seed, date, league } = EXAMPLE;
const SECRET = "the-secret-of-a-rehearsal";
const ROUNDS = 3;

/** Patterns are compiled once for Latin-1 and once for other text. */
const GAMES = [
  { ...EXAMPLE.game, name: "Zoë" },
  // A short opening, then cards moved there and back for as long as a log may be.
  {
    variant: "spider-1",
    seed: 1,
    moves: `d d d d d 4-1${" 1-9 9-1".repeat((MAX_MOVES - 6) / 2)}`,
    name: "क्षत्रिय",
  },
];

const READS = [
  "variants",
  "daily",
  `daily/${variant}?tz=Europe/Berlin`,
  `daily/${variant}/archive`,
  `deals/${variant}`,
  `deals/${variant}/1`,
  `seeds/${variant}/${seed}/leaderboard`,
  `wins/${EXAMPLE.winId}`,
  "players/me",
  `leagues/${league.id}/standings?period=week`,
];

/** A database in which every query finds one row, with a 1 in each column. */
const ROW = Array.from({ length: 24 }, () => 1);
const DB = {
  prepare: () => ({ bind: () => ({ raw: async () => [ROW] }) }),
  batch: async (statements: unknown[]) => statements.map(() => ({ results: [{ ...ROW }] })),
} as unknown as D1Database;

export async function warmUp(api: Api): Promise<void> {
  api.router.match("POST", "/v1/verify");
  // It shares the real one's code, but not its cache, which must never see these answers.
  const understudy = createApi({ log() {}, error() {} });
  const headers = { Authorization: `Bearer ${SECRET}` };
  await Promise.allSettled(READS.map(async (path) => understudy.request(`/v1/${path}`, { headers }, { DB })));
  for (let round = 0; round < ROUNDS; round++) {
    for (const game of GAMES) await rehearseWin(new TextEncoder().encode(JSON.stringify(game)));
  }
}

async function rehearseWin(body: Uint8Array): Promise<void> {
  const submission = WinSubmission.parse(parseJson(body));
  const game = Game.fromSeed(submission.variant, submission.seed);
  const { moveCount, score } = playLog(game, submission.moves);
  const player = await playerId(await signature(SECRET));
  const allowance = {
    cap: 1,
    addressCap: 1,
    slot: await addressSlot(SECRET, date, ""),
    now: Date.parse(date),
  };
  await joinLeague(DB, { league: league.id, player, sub: null, name: null }, allowance);
  const played = { ...submission, player, moves: game.log, moveCount, score, league: league.id };
  publicWin((await submitWin({ DB }, played, allowance)).win);
}
