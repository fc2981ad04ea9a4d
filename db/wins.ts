import { and, desc, eq, lt, type SQL, sql } from "drizzle-orm";
import type { Variant } from "../engine/index.js";
import { countShorter, shortestWin } from "./boards.js";
import { type Database, query } from "./query.js";
import { boards, players, type Tally, wins } from "./schema.js";

/** The name and the rank are as of now. */
export interface StoredWin {
  serial: number;
  id: string;
  player: string | null;
  variant: Variant;
  seed: number;
  date: string | null;
  moveCount: number;
  score: number | null;
  name: string | null;
  assisted: boolean;
  rank: number | null;
  recordedAt: Date;
}

type UnrankedWin = Omit<StoredWin, "rank"> & { histogram: Tally | null; ownBest: number | null };

const { serial, id, player, variant, seed, date, moveCount, score, assisted, recordedAt } = wins;
const WIN_FIELDS = {
  serial,
  id,
  player,
  variant,
  seed,
  date,
  moveCount,
  score,
  assisted,
  recordedAt,
  name: players.name,
};

/** Selects wins with what {@link ranked} needs. */
export const selectWins = (db: Database, condition: SQL | undefined) =>
  db
    .select({
      ...WIN_FIELDS,
      histogram: boards.histogram,
      ownBest: sql<number | null>`${shortestWin(db, "moveCount", wins)}`.as("own_best"),
    })
    .from(wins)
    .leftJoin(players, eq(players.id, wins.player))
    .leftJoin(boards, eq(boards.id, wins.board))
    .where(condition);

/** Only other players count towards a rank, so a player's own shorter win is left out. */
export function ranked({ histogram, ownBest, ...win }: UnrankedWin): StoredWin {
  if (win.assisted || ownBest === null || histogram === null) return { ...win, rank: null };
  const others = countShorter(histogram, win.moveCount) - (ownBest < win.moveCount ? 1 : 0);
  return { ...win, rank: 1 + others };
}

export const findWin = query(async (db, id: string): Promise<(StoredWin & { moves: string }) | undefined> => {
  const [[win], [log]] = await db.batch([
    selectWins(db, eq(wins.id, id)),
    db.select({ moves: wins.moves }).from(wins).where(eq(wins.id, id)),
  ]);
  return win && { ...ranked(win), ...log };
});

/** A player's wins, newest first, from below the serial `before`. */
export const listPlayerWins = query(
  async (db, player: string, { before, limit }: { before?: number; limit: number }): Promise<StoredWin[]> => {
    const older = before === undefined ? undefined : lt(wins.serial, before);
    const page = await selectWins(db, and(eq(wins.player, player), older))
      .orderBy(desc(wins.serial))
      .limit(limit);
    return page.map(ranked);
  },
);

/** The top of a board and its histogram, as they were at one moment. */
export const readBoard = query(
  async (db, board: string, limit: number): Promise<{ top: StoredWin[]; histogram: Tally }> => {
    const [top, [stored]] = await db.batch([
      db
        .select(WIN_FIELDS)
        .from(wins)
        .leftJoin(players, eq(players.id, wins.player))
        // Spelt as in the partial index, which a bound value would not be sure to match.
        .where(and(eq(wins.board, board), sql`${wins.best} = 1`))
        .orderBy(wins.moveCount, wins.serial)
        .limit(limit),
      db.select().from(boards).where(eq(boards.id, board)),
    ]);
    const rankOf = (moveCount: number): number => 1 + top.findIndex((win) => win.moveCount === moveCount);
    return {
      top: top.map((win) => ({ ...win, rank: rankOf(win.moveCount) })),
      histogram: stored?.histogram ?? {},
    };
  },
);
