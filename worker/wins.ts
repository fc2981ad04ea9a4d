import type { Leaderboard, Win } from "../client/types.js";
import { boardId } from "../db/keys.js";
import { findWin, readBoard, type StoredWin } from "../db/wins.js";
import type { Variant } from "../engine/index.js";
import { ProblemError } from "./http/problems.js";

/** Names each field, so that the player's hash can never slip into a response. */
export function publicWin(win: StoredWin): Win {
  const { id, variant, seed, date, moveCount, score, name, assisted, rank } = win;
  return {
    id,
    variant,
    seed,
    date,
    moveCount,
    score,
    name,
    assisted,
    rank,
    recordedAt: win.recordedAt.toISOString(),
  };
}

export async function requireWin(d1: D1Database, id: string): Promise<StoredWin & { moves: string }> {
  const win = await findWin(d1, id);
  if (!win) throw new ProblemError("unknown-win");
  return win;
}

export async function leaderboardOf(
  d1: D1Database,
  variant: Variant,
  dateOrSeed: string | number,
  limit: number,
): Promise<Leaderboard> {
  const board = await readBoard(d1, boardId(variant, dateOrSeed), limit);
  const histogram = Object.entries(board.histogram).map(([moves, count]) => ({
    moveCount: Number(moves),
    count,
  }));
  return {
    wins: board.top.map(publicWin),
    total: histogram.reduce((sum, { count }) => sum + count, 0),
    histogram,
  };
}
