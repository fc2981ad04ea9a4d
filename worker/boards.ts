import type { DealSummary, Leaderboard } from "../client/types.js";
import { readBoard } from "../db/board-pages.js";
import { boardId } from "../db/keys.js";
import { chartOf } from "./chart.js";
import { pageOf, partsOf } from "./paging.js";
import { publicWin } from "./wins.js";

interface BoardRequest {
  after?: string;
  limit: number;
  reader: string | null;
}

export async function boardPage(
  d1: D1Database,
  deal: DealSummary,
  dateOrSeed: string | number,
  { after, limit, reader }: BoardRequest,
) {
  const [afterCount = 0, afterSerial = 0] = partsOf(after).map(Number);
  const page = {
    board: boardId(deal.variant, dateOrSeed),
    afterCount,
    afterSerial,
    limit: limit + 1,
    reader,
  };
  const { top, ...rest } = await readBoard(d1, page, deal);
  return { ...rest, ...pageOf(top, limit, ({ moveCount, serial }) => [moveCount, serial]) };
}

export async function leaderboardOf(
  d1: D1Database,
  deal: DealSummary,
  dateOrSeed: string | number,
  request: BoardRequest,
): Promise<Leaderboard> {
  const { rows, next, own, histogram: tally } = await boardPage(d1, deal, dateOrSeed, request);
  // Whole-number keys come in rising order.
  const histogram = Object.entries(tally).map(([moves, count]) => ({ moveCount: Number(moves), count }));
  return {
    wins: rows.map(publicWin),
    total: histogram.reduce((sum, { count }) => sum + count, 0),
    histogram,
    chart: chartOf(histogram),
    next,
    you: own && publicWin(own),
  };
}
