// All that follows from a verified win: its date, its league, its name, and a guest's copy of it.
import { timingSafeEqual } from "hono/utils/buffer";
import type { WinSubmission } from "../client/types.js";
import type { ProvenDeal } from "../db/deals.js";
import { leagueOfPlayer, playerId, signature, winId } from "../db/keys.js";
import { joinLeague } from "../db/leagues/joining.js";
import { findLeague } from "../db/leagues/leagues.js";
import { renamePlayer } from "../db/names.js";
import { DatabaseError } from "../db/query.js";
import { type NewWin, recordWin } from "../db/record-win.js";
import { removeWins } from "../db/remove-wins.js";
import type { Allowance } from "../db/tickets.js";
import { findWin, type StoredWin } from "../db/wins.js";
import { openDates } from "../engine/calendar.js";
import { RULES } from "../engine/index.js";
import { unlessBlocked } from "./blocked-words.js";
import { dealOfSeed, isOpenDaily } from "./deals.js";
import type { Bindings } from "./env.js";
import { databaseProblem } from "./http/errors.js";
import { refusal } from "./http/limits.js";
import { hasExpired } from "./settings.js";

/** A submission whose log has been replayed and made canonical. */
export type PlayedWin = WinSubmission & Pick<NewWin, "player" | "moves" | "moveCount" | "score">;

export interface Submitted {
  win: StoredWin;
  isNew: boolean;
}

/** However the database fails, a win of an open daily gets a receipt, and so keeps its date. */
export async function submitWin(env: Bindings, played: PlayedWin, allowance: Allowance): Promise<Submitted> {
  const { now } = allowance;
  let win: NewWin | undefined;
  try {
    win = await judge(env, played, now);
    return await store(env, win, played.formerPlayer, allowance);
  } catch (error) {
    if (!(error instanceof DatabaseError)) throw error;
    // Without the deal, any open date may be its own. An earlier receipt is worth more.
    const receipt = win
      ? receiptFor(env, win, [win.date])
      : played.receipt || receiptFor(env, played, openDates(now));
    throw databaseProblem(error, await receipt);
  }
}

async function judge(env: Bindings, played: PlayedWin, now: number): Promise<NewWin> {
  const { player, variant, seed, moves, moveCount, score, league = null } = played;
  const deal = await dealOfSeed(env.DB, variant, seed, now);
  // Where every order of play wins, a player may well find the solver's line alone.
  const isCopied = moves === deal.solution && !RULES[variant].decidedByDeal;
  return {
    ...{ player, variant, seed, moves, moveCount, score, league },
    name: unlessBlocked(env, played.name),
    date: await dateOf(env, played, deal, now),
    assisted: Boolean(played.assisted) || isCopied,
  };
}

async function store(
  env: Bindings,
  win: NewWin,
  formerPlayer: PlayedWin["formerPlayer"],
  allowance: Allowance,
): Promise<Submitted> {
  const [{ DB }, { now }, { player, league }] = [env, allowance, win];
  // If the cap leaves no room to join, the win waits too. Nothing else would make the client ask again.
  const mustWait = player && league && (await joinIfWelcome(DB, league, player, allowance)) === "capped";
  const recording = mustWait ? ({ outcome: "capped" } as const) : await recordWin(DB, win, allowance);
  if (!("win" in recording)) {
    const receipt = recording.outcome === "capped" ? await receiptFor(env, win, [win.date]) : null;
    throw refusal(recording.outcome, now, receipt);
  }

  const isNew = recording.outcome === "created";
  const former = player && formerPlayer ? await playerId(formerPlayer) : player;
  const copy =
    former === player ? undefined : await findWin(DB, await winId({ ...win, player: former }), now);
  // A repeat may be an old request sent late, so it must not undo a renaming.
  const offeredName = (isNew ? null : win.name) ?? unlessBlocked(env, copy?.name);
  const gainsName = player !== null && offeredName !== null && recording.win.name === null;
  if (gainsName) await renamePlayer(DB, player, offeredName, allowance, { onlyIfNameless: true });
  if (copy) await removeWins(DB, [copy.id], { forGood: false, now });

  const changed = gainsName || copy ? await findWin(DB, recording.win.id, now) : undefined;
  return { win: changed ?? recording.win, isNew };
}

/** The Worker's word that this player sent this log while these dates were open: a signature for each. */
async function receiptFor(
  { SIGNING_SECRET }: Bindings,
  game: Pick<NewWin, "player" | "variant" | "seed" | "moves">,
  dates: (string | null)[],
): Promise<string | null> {
  if (!SIGNING_SECRET || dates.includes(null)) return null;
  const sign = async (date: string | null) =>
    signature(SIGNING_SECRET, "receipt", await winId({ ...game, date }));
  return (await Promise.all(dates.map(sign))).join(".");
}

const MOST_OPEN_DATES = 3;

async function dateOf(
  env: Bindings,
  played: PlayedWin,
  deal: ProvenDeal,
  now: number,
): Promise<string | null> {
  if (isOpenDaily(deal, now)) return deal.date;
  // Once a date's wins have begun to expire, a league could not tell whether it had counted this one.
  if (!played.receipt || !deal.date || hasExpired(env, deal.date, now)) return null;
  const genuine = await receiptFor(env, played, [deal.date]);
  for (const given of played.receipt.split(".", MOST_OPEN_DATES)) {
    if (genuine && (await timingSafeEqual(given, genuine))) return deal.date;
  }
  return null;
}

async function joinIfWelcome(
  d1: D1Database,
  id: string,
  player: string,
  allowance: Allowance,
): Promise<string | null> {
  if (leagueOfPlayer(player) !== null) return null;
  const league = await findLeague(d1, id, player);
  if (!league || league.key !== null || league.member !== null) return null;
  return (await joinLeague(d1, { league: id, player, sub: null, name: null }, allowance)).outcome;
}
