import { and, eq, exists, notExists, type SQL, sql } from "drizzle-orm";
import { compileBatch, type Slots } from "./batch.js";
import { recount } from "./boards.js";
import { nameTombstone } from "./keys.js";
import { selectTombstone } from "./moderation.js";
import { type Database, query } from "./query.js";
import { players, records, wins } from "./schema.js";
import { rowIf } from "./sql.js";
import { type Allowance, newTicket, type Ticket, ticketFor } from "./tickets.js";

export interface StoredPlayer {
  name: string | null;
  /** Only of the variants that the player has won. */
  records: (typeof records.$inferSelect)[];
}

const selectName = (db: Database, id: string | SQL) =>
  db.select({ name: players.name }).from(players).where(eq(players.id, id));

/** A player who is not on file has no name and no records. */
export const readPlayer = query(async (db, id: string): Promise<StoredPlayer> => {
  const [[player], own] = await db.batch([
    selectName(db, id),
    db.select().from(records).where(eq(records.player, id)),
  ]);
  return { name: player?.name ?? null, records: own };
});

type Renaming = Ticket & { id: string; name: string | null; nameTombstone: string };

const saveName = compileBatch((db, renaming: Slots<Renaming>) => {
  const { id, name } = renaming;
  const tombstone = selectTombstone(db, renaming.nameTombstone);
  const isChange = sql`${selectName(db, id)} is not ${name}`;
  const ticket = ticketFor(db, renaming, and(isChange, notExists(tombstone)));
  const save = db
    .insert(players)
    .select(rowIf(players, { id, name }, exists(ticket.find)))
    .onConflictDoUpdate({ target: players.id, set: { name } });
  return { writes: [ticket.take, save], reads: [tombstone, selectName(db, id)] };
});

/** A renaming counts against the day's cap, or a flood of them could spend D1's quota. */
export const renamePlayer = query(
  async (
    db,
    id: string,
    name: string | null,
    allowance: Allowance,
  ): Promise<"renamed" | "removed" | "capped"> => {
    const renaming = {
      ...newTicket(allowance),
      id,
      name,
      nameTombstone: await nameTombstone(id, name ?? ""),
    };
    const [[buried], [player]] = await saveName(db, renaming);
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
