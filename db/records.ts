import { and, between, eq, exists, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { Variant } from "../engine/index.js";
import { query } from "./query.js";
import { dailies, records, wins } from "./schema.js";
import { adjusted } from "./sql.js";

/** What one win more, or one fewer, does to its player's record. */
export const recordChange = (date: string | null | SQL, change: 1 | -1): { wins: SQL; winsByDate: SQL } => ({
  wins: sql`${records.wins} + ${change}`,
  winsByDate: adjusted(records.winsByDate, date, change),
});

/** The dailies between two dates that a player has won, while they were open or at another time. */
export const listWonDailies = query(
  async (
    db,
    player: string,
    variant: Variant,
    first: string,
    last: string,
  ): Promise<{ date: string; onTime: boolean }[]> => {
    const wonOn = (dateOrSeed: SQLiteColumn): SQL<boolean> => {
      const isOnBoard = eq(wins.board, sql`${variant} || '/' || ${dateOrSeed}`);
      return exists(
        db
          .select({ id: wins.serial })
          .from(wins)
          .where(and(eq(wins.player, player), isOnBoard)),
      ).mapWith(Boolean);
    };
    const days = await db
      .select({ date: dailies.date, onTime: wonOn(dailies.date), otherwise: wonOn(dailies.seed) })
      .from(dailies)
      .where(and(eq(dailies.variant, variant), between(dailies.date, first, last)))
      .orderBy(dailies.date);
    return days.filter((day) => day.onTime || day.otherwise).map(({ date, onTime }) => ({ date, onTime }));
  },
);
