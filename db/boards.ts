// A board's histogram counts exactly the wins on it that are marked `best`. Whatever changes a mark
// changes the histogram in the same batch, through the statements here.
import { and, eq, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import type { Write } from "./batch.js";
import { dropCounts, shiftCounts } from "./histograms.js";
import type { Database } from "./query.js";
import { boards, wins } from "./schema.js";
import { adjusted } from "./sql.js";

const own = alias(wins, "own");

/** Selects a column of a player's shortest unassisted win on a board; of equals, the earliest. */
export const shortestWin = (
  db: Database,
  column: "serial" | "moveCount",
  { player, board }: { player: string | SQLWrapper; board: string | SQLWrapper },
) =>
  db
    .select({ value: own[column] })
    .from(own)
    .where(and(eq(own.player, player), eq(own.board, board), eq(own.assisted, false)))
    .orderBy(own.moveCount, own.serial)
    .limit(1);

const counts = (condition: SQL | undefined, change: 1 | -1): SQL =>
  sql`select board as id, move_count as key, ${sql.raw(String(change))} as change from ${wins} where ${condition}`;

/** Counts wins that have just been stored as their players' best. */
export const countIn = (condition: SQL | undefined): Write =>
  shiftCounts(boards, counts(and(condition, eq(wins.best, true)), 1));

/** Takes wins that are about to be deleted out of their boards' histograms. */
export const countOut = (condition: SQL): Write[] =>
  dropCounts(boards, counts(and(condition, eq(wins.best, true)), -1));

/** Puts the wins that match on their boards, unless they are there already. */
export function promote(db: Database, condition: SQL): Write[] {
  const rising = and(condition, eq(wins.best, false));
  return [shiftCounts(boards, counts(rising, 1)), db.update(wins).set({ best: true }).where(rising)];
}

/** Takes one win off its board, to make way for a better one in the same batch. */
export function demote(db: Database, condition: SQL | undefined): Write[] {
  const falling = and(condition, eq(wins.best, true));
  return [
    db
      .update(boards)
      .set({ histogram: adjusted(boards.histogram, wins.moveCount, -1) })
      .from(wins)
      .where(and(eq(boards.id, wins.board), falling)),
    db.update(wins).set({ best: false }).where(falling),
  ];
}
