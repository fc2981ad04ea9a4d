import { and, eq, type SQL, sql } from "drizzle-orm";
import { compileBatch, LIMIT, type Slots } from "./batch.js";
import { shortestWin } from "./boards.js";
import type { StoredDeal } from "./deals.js";
import { Counts } from "./histograms.js";
import { query } from "./query.js";
import { boards, players, type Tally, wins } from "./schema.js";
import { OWN_FIELDS, ranked, type StoredWin } from "./wins.js";

/** A page of a board, from after the win with this move count and serial. */
export interface BoardPage {
  board: string;
  afterCount: number;
  afterSerial: number;
  limit: number;
  /** Whose best win to find as well. */
  reader: string | null;
}

const readBoardPage = compileBatch((db, page: Slots<BoardPage>) => {
  const { board, afterCount, afterSerial, reader } = page;
  const { moveCount, serial } = wins;
  const select = (condition: SQL | undefined) =>
    db
      .select({ ...OWN_FIELDS, name: players.name })
      .from(wins)
      .leftJoin(players, eq(players.id, wins.player))
      .where(condition);
  // Spelt as in the partial index, which a bound value would not be sure to match.
  const isOnBoard = and(eq(wins.board, board), sql`${wins.best} = 1`);
  // Two ranges, because SQLite seeks by the serial only among equal move counts.
  const tied = select(and(isOnBoard, eq(moveCount, afterCount), sql`${serial} > ${afterSerial}`));
  const longer = select(and(isOnBoard, sql`${moveCount} > ${afterCount}`));
  return {
    reads: [
      tied.orderBy(serial).limit(LIMIT),
      longer.orderBy(moveCount, serial).limit(LIMIT),
      select(eq(serial, shortestWin(db, "serial", { player: reader, board }))),
      db.select().from(boards).where(eq(boards.id, board)),
    ],
  };
});

/** A page of a board, its reader's win and its histogram, as they were at one moment. */
export const readBoard = query(
  async (
    db,
    page: BoardPage,
    deal: Pick<StoredDeal, "number" | "date" | "target">,
  ): Promise<{ top: StoredWin[]; own: StoredWin | null; histogram: Tally }> => {
    const [tied, longer, [own], [stored]] = await readBoardPage(db, page);
    const histogram = stored?.histogram ?? {};
    const counts = new Counts(histogram);
    const ofDeal = { number: deal.number, dealDate: deal.date, target: deal.target };
    const rank = (win: typeof own): StoredWin =>
      ranked({ ...win, ...ofDeal, ownBest: win.moveCount }, counts);
    return {
      top: [...tied, ...longer].slice(0, page.limit).map(rank),
      own: own ? rank(own) : null,
      histogram,
    };
  },
);
