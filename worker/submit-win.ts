// All that follows from a verified win: its date, its league, its name, and a guest's copy of it.
import { timingSafeEqual } from "hono/utils/buffer";
import type { WinSubmission } from "../client/types.js";
import type { ProvenDeal } from "../db/deals.js";
import { leagueOfPlayer, playerId, signature, winId } from "../db/keys.js";
import { joinLeague } from "../db/leagues/joining.js";
import { findLeague } from "../db/leagues/leagues.js";
import { purgeStep } from "../db/leagues/purge.js";
import { renamePlayer } from "../db/names.js";
import { type NewWin, recordWin } from "../db/record-win.js";
import { removeWins } from "../db/remove-wins.js";
import type { Allowance } from "../db/tickets.js";
import { findWin, type StoredWin } from "../db/wins.js";
import { RULES } from "../engine/index.js";
import { unlessBlocked } from "./blocked-words.js";
import { dealOfSeed, isOpenDaily } from "./deals.js";
import type { ApiContext, Bindings } from "./env.js";
import { allowanceOf, refusal } from "./http/limits.js";

/** A submission whose log has been replayed and made canonical. */
export type PlayedWin = WinSubmission & Pick<NewWin, "player" | "moves" | "moveCount" | "score">;

export async function submitWin(
  c: ApiContext,
  played: PlayedWin,
  now: number,
): Promise<{ win: StoredWin; isNew: boolean }> {
  const { DB } = c.env;
  const { player, variant, seed, moves, moveCount, score, league, formerPlayer } = played;
  const [deal, allowance] = await Promise.all([dealOfSeed(DB, variant, seed, now), allowanceOf(c, now)]);
  // Where every order of play wins, a player may well find the solver's line alone.
  const isCopied = moves === deal.solution && !RULES[variant].decidedByDeal;
  const win: NewWin = {
    ...{ player, variant, seed, moves, moveCount, score },
    name: unlessBlocked(c.env, played.name),
    date: await dateOf(c.env, played, deal, now),
    assisted: Boolean(played.assisted) || isCopied,
  };

  // If the cap leaves no room to join, the win waits too. Nothing else would make the client ask again.
  const mustWait = player && league && (await joinIfWelcome(DB, league, player, allowance)) === "capped";
  const recording = mustWait ? ({ outcome: "capped" } as const) : await recordWin(DB, win, allowance);
  if (!("win" in recording)) throw refusal(recording.outcome, now, await receiptFor(c.env, win));

  const isNew = recording.outcome === "created";
  if (isNew && recording.purgeIsDue) c.executionCtx.waitUntil(purgeStep(DB, allowance));
  if (player === null) return { win: recording.win, isNew };

  const copy = formerPlayer ? await findCopy(DB, win, await playerId(formerPlayer), now) : undefined;
  // A repeat may be an old request sent late, so it must not undo a renaming.
  const missingName =
    recording.win.name === null && ((isNew ? null : win.name) ?? unlessBlocked(c.env, copy?.name));
  if (missingName) await renamePlayer(DB, player, missingName, allowance, { onlyIfNameless: true });
  if (copy) await removeWins(DB, [copy.id], { forGood: false });
  const changed = missingName || copy ? await findWin(DB, recording.win.id, now) : undefined;
  return { win: changed ?? recording.win, isNew };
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

/** The same game on the same board, as another player recorded it. */
const findCopy = async (
  d1: D1Database,
  win: NewWin,
  player: string,
  now: number,
): Promise<StoredWin | undefined> =>
  player === win.player ? undefined : findWin(d1, await winId({ ...win, player }), now);
