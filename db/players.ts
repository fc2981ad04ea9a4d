import { and, eq, exists, notExists, sql } from "drizzle-orm";
import { recount } from "./boards.js";
import { nameTombstone } from "./keys.js";
import { selectTombstone } from "./moderation.js";
import { type Database, query } from "./query.js";
import { players, records, wins } from "./schema.js";
import { rowIf, writeThenRead } from "./sql.js";
import { type Allowance, ticketFor } from "./tickets.js";

export interface StoredPlayer {
  name: string | null;
  /** Only of the variants that the player has won. */
  records: (typeof records.$inferSelect)[];
}

const selectName = (db: Database, id: string) =>
  db.select({ name: players.name }).from(players).where(eq(players.id, id));

/** A player who is not on file has no name and no records. */
export const readPlayer = query(async (db, id: string): Promise<StoredPlayer> => {
  const [[player], own] = await db.batch([
    selectName(db, id),
    db.select().from(records).where(eq(records.player, id)),
  ]);
  return { name: player?.name ?? null, records: own };
});

/** A renaming counts against the day's cap, or a flood of them could spend D1's quota. */
export const renamePlayer = query(
  async (
    db,
    id: string,
    name: string | null,
    allowance: Allowance,
  ): Promise<"renamed" | "removed" | "capped"> => {
    const tombstone = selectTombstone(db, await nameTombstone(id, name ?? ""));
    const isChange = sql`${selectName(db, id)} is not ${name}`;
    const ticket = ticketFor(db, allowance, and(isChange, notExists(tombstone)));
    const save = db
      .insert(players)
      .select(rowIf(players, { id, name }, exists(ticket.find)))
      .onConflictDoUpdate({ target: players.id, set: { name } });

    const [[buried], [player]] = await writeThenRead(
      db,
      [ticket.take, save],
      [tombstone, selectName(db, id)],
    );
    if ((player?.name ?? null) === name) return "renamed";
    return buried ? "removed" : "capped";
  },
);

/** Erasing is never refused, whatever is left of the day's cap. */
export const erasePlayer = query(async (db, id: string): Promise<void> => {
  await db.batch([
    recount(db, and(eq(wins.player, id), eq(wins.best, true)), -1),
    db.delete(wins).where(eq(wins.player, id)),
    db.delete(records).where(eq(records.player, id)),
    db.delete(players).where(eq(players.id, id)),
  ]);
});
