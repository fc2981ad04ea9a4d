// A request has 10 ms of CPU time, which an isolate's first would spend on building the router and the schemas,
// writing SQL and compiling code. So start-up rehearses the commonest requests. It has a hard limit of its own, so
// nothing rare is rehearsed. It may do no I/O, nor make a body, so a rehearsal stops short of its response.
import { addressSlot, playerId, signature } from "../db/keys.js";
import { upkeepStep } from "../db/upkeep.js";
import { Game, playLog } from "../engine/index.js";
import type { Api } from "./env.js";
import { parseJson } from "./http/body.js";
import { EXAMPLE } from "./schemas/examples.js";
import { WinSubmission } from "./schemas/inputs.js";
import { submitWin } from "./submit-win.js";
import { publicWin } from "./wins.js";

const SECRET = "the-secret-of-a-rehearsal";

/** Patterns are compiled once for Latin-1 and once for other text. */
const NAMES = ["Zoë", "क्षत्रिय"];

/** A database in which every query finds these rows. */
const databaseOf = (rows: number[][]): D1Database =>
  ({
    prepare: () => ({ bind: () => ({ raw: async () => rows }) }),
    batch: async (statements: unknown[]) =>
      statements.map(() => ({ results: rows.map((row) => ({ ...row })) })),
  }) as unknown as D1Database;

const DB = databaseOf([Array.from({ length: 24 }, () => 1)]);

export async function warmUp(api: Api): Promise<void> {
  const now = Date.parse(EXAMPLE.date);
  // This answer is private, so the API's cache keeps nothing of it.
  const headers = { Authorization: `Bearer ${SECRET}` };
  const answer = api.request("/v1/players/me?tz=Europe/Berlin", { headers }, { DB: databaseOf([]) });
  await Promise.allSettled([answer]);
  for (const name of NAMES) await rehearseWin(name, now);
  await upkeepStep(DB, { cap: 0, now, cutoff: null });
}

async function rehearseWin(name: string, now: number): Promise<void> {
  const body = new TextEncoder().encode(JSON.stringify({ ...EXAMPLE.game, name }));
  const submission = WinSubmission.parse(parseJson(body));
  const game = Game.fromSeed(submission.variant, submission.seed);
  const { moveCount, score } = playLog(game, submission.moves);
  const player = await playerId(await signature(SECRET));
  const allowance = { cap: 1, addressCap: 1, slot: await addressSlot(SECRET, EXAMPLE.date, ""), now };
  const played = { ...submission, player, moves: game.log, moveCount, score, league: EXAMPLE.league.id };
  publicWin((await submitWin({ DB }, played, allowance)).win);
}
