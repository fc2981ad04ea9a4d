import type { Win, WonGame } from "../client/types.js";
import { findWin, type StoredGame, type StoredWin } from "../db/wins.js";
import { starsOf } from "../engine/stars.js";
import { ProblemError } from "./http/problems.js";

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
  d1: D1Database,
  id: string,
  now: number,
): Promise<StoredWin & { moves: string }> {
  const win = await findWin(d1, id, now);
  if (!win) throw new ProblemError("unknown-win");
  return win;
}
