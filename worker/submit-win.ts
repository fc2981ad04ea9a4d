// All that follows from a verified win: its date, its league, its name, and a guest's copy of it.
import { timingSafeEqual } from "hono/utils/buffer";
import type { WinSubmission } from "../client/types.js";
import type { ProvenDeal } from "../db/deals.js";
import { leagueOfPlayer, playerId, signature, winId } from "../db/keys.js";
import { joinLeague } from "../db/leagues/joining.js";
import { findLeague } from "../db/leagues/leagues.js";
import { renamePlayer } from "../db/names.js";
import { type NewWin, recordWin } from "../db/record-win.js";
import { removeWins } from "../db/remove-wins.js";
import type { Allowance } from "../db/tickets.js";
import { findWin, type StoredWin } from "../db/wins.js";
import { RULES } from "../engine/index.js";
import { unlessBlocked } from "./blocked-words.js";
import { dealOfSeed, isOpenDaily } from "./deals.js";
import type { Bindings } from "./env.js";
import { refusal } from "./http/limits.js";

/** A submission whose log has been replayed and made canonical. */
export type PlayedWin = WinSubmission & Pick<NewWin, "player" | "moves" | "moveCount" | "score">;

export interface Submitted {
  win: StoredWin;
  isNew: boolean;
  purgeIsDue: boolean;
}

export async function submitWin(env: Bindings, played: PlayedWin, allowance: Allowance): Promise<Submitted> {
  const [{ DB }, { now }] = [env, allowance];
  const { player, variant, seed, moves, moveCount, score, league, formerPlayer } = played;
  const deal = await dealOfSeed(DB, variant, seed, now);
  // Where every order of play wins, a player may well find the solver's line alone.
  const isCopied = moves === deal.solution && !RULES[variant].decidedByDeal;
  const win: NewWin = {
    ...{ player, variant, seed, moves, moveCount, score },
    name: unlessBlocked(env, played.name),
    date: await dateOf(env, played, deal, now),
    assisted: Boolean(played.assisted) || isCopied,
  };

  // If the cap leaves no room to join, the win waits too. Nothing else would make the client ask again.
  const mustWait = player && league && (await joinIfWelcome(DB, league, player, allowance)) === "capped";
  const recording = mustWait ? ({ outcome: "capped" } as const) : await recordWin(DB, win, allowance);
  if (!("win" in recording)) throw refusal(recording.outcome, now, await receiptFor(env, win));

  const isNew = recording.outcome === "created";
  const former = player && formerPlayer ? await playerId(formerPlayer) : player;
  const copy =
    former === player ? undefined : await findWin(DB, await winId({ ...win, player: former }), now);
  // A repeat may be an old request sent late, so it must not undo a renaming.
  const offeredName = (isNew ? null : win.name) ?? unlessBlocked(env, copy?.name);
  const gainsName = player !== null && offeredName !== null && recording.win.name === null;
  if (gainsName) await renamePlayer(DB, player, offeredName, allowance, { onlyIfNameless: true });
  if (copy) await removeWins(DB, [copy.id], { forGood: false });

  const changed = gainsName || copy ? await findWin(DB, recording.win.id, now) : undefined;
  return { win: changed ?? recording.win, isNew, purgeIsDue: isNew && recording.purgeIsDue };
}

/** The Worker's word that this player sent this log while its date was open. */
async function receiptFor(
  { SIGNING_SECRET }: Bindings,
  win: Parameters<typeof winId>[0],
): Promise<string | null> {
  return SIGNING_SECRET && win.date ? signature(SIGNING_SECRET, "receipt", await winId(win)) : null;
}

async function dateOf(
  env: Bindings,
  played: PlayedWin,
  deal: ProvenDeal,
  now: number,
): Promise<string | null> {
  if (isOpenDaily(deal, now)) return deal.date;
  if (!played.receipt) return null;
  const genuine = await receiptFor(env, { ...played, date: deal.date });
  return genuine && (await timingSafeEqual(played.receipt, genuine)) ? deal.date : null;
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
