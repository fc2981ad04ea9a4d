import type { Win, WonGame } from "../client/types.js";
import { findWin, type StoredGame, type StoredWin } from "../db/wins.js";
import { starsOf } from "../engine/stars.js";
import type { Bindings } from "./env.js";
import { ProblemError } from "./http/problems.js";
import { keepWinsDaysOf } from "./settings.js";

/** Names each field, so that the player's hash can never slip into a response. */
export function publicGame(win: StoredGame): WonGame {
  const { id, variant, seed, number, dealDate, date, moveCount, target, score, assisted } = win;
  const [stars, recordedAt] = [starsOf(win), win.recordedAt.toISOString()];
  return { id, variant, seed, number, dealDate, date, moveCount, target, stars, score, assisted, recordedAt };
}

export const publicWin = (win: StoredWin): Win => ({
  ...publicGame(win),
  name: win.name,
  rank: win.rank,
  betterThan: win.betterThan,
});

export async function requireWin(
  env: Bindings,
  id: string,
  now: number,
): Promise<StoredWin & { moves: string }> {
  const win = await findWin(env.DB, id, now);
  if (win) return win;
  const days = keepWinsDaysOf(env);
  const mayHaveExpired = `There is no win with this id. It may have expired, since wins are kept for ${days} days.`;
  throw new ProblemError("unknown-win", days === null ? undefined : mayHaveExpired);
}
