// A board's histogram counts exactly the wins on it that are marked `best`. Whatever changes a mark
// changes the histogram in the same batch, through the statements here.
import { and, eq, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import type { Database } from "./query.js";
import { boards, type Tally, wins } from "./schema.js";
import { adjusted, EMPTY_TALLY } from "./sql.js";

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

/** Counts the wins that match into their boards' histograms, or out of them: one win a board at most. */
export const recount = (db: Database, condition: SQL | undefined, change: 1 | -1) =>
  db
    .update(boards)
    .set({ histogram: adjusted(boards.histogram, wins.moveCount, change) })
    .from(wins)
    .where(and(eq(boards.id, wins.board), condition));

/** Puts the win that matches on its board, or takes it off, unless it is there or gone already. */
export function setBest(db: Database, condition: SQL | undefined, best: boolean) {
  const changing = and(condition, eq(wins.best, !best));
  return [recount(db, changing, best ? 1 : -1), db.update(wins).set({ best }).where(changing)] as const;
}

/** Counts a new best win, on a board that may be new too. */
export const countNewBest = (db: Database, moveCount: SQL, condition: SQL | undefined) =>
  db
    .insert(boards)
    .select(
      sql`select ${wins.board}, ${adjusted(EMPTY_TALLY, wins.moveCount, 1)} from ${wins} where ${condition}`,
    )
    .onConflictDoUpdate({
      target: boards.id,
      // D1 binds every number as a float, which as a key would read "106.0".
      set: { histogram: adjusted(boards.histogram, sql`cast(${moveCount} as integer)`, 1) },
    });

/** How many players have a best that is shorter than `moveCount`. */
export function countShorter(histogram: Tally, moveCount: number): number {
  let count = 0;
  // Whole-number keys come in rising order.
  for (const key in histogram) {
    if (Number(key) >= moveCount) break;
    count += histogram[key];
  }
  return count;
}
