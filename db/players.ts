import { eq, inArray, type SQL, sql } from "drizzle-orm";
import { compileBatch, compileWrites, type Slots, type Write } from "./batch.js";
import { countOut } from "./boards.js";
import { deleteMembers } from "./leagues/leaving.js";
import { selectPlayer } from "./names.js";
import { type Database, query } from "./query.js";
import { leagues, records, wins } from "./schema.js";

export interface StoredPlayer {
  name: string | null;
  nameIsFixed: boolean;
  /** Only of the variants that the player has won. */
  records: Omit<typeof records.$inferSelect, "player" | "kept">[];
}

const read = compileBatch((db, { id }: Slots<{ id: string }>) => ({
  reads: [
    selectPlayer(db, id),
    db
      .select({ variant: records.variant, wins: records.wins, winsByDate: records.winsByDate })
      .from(records)
      .where(eq(records.player, id)),
  ],
}));

/** A player who is not on file has no name and no records. */
export const readPlayer = query(async (db, id: string): Promise<StoredPlayer> => {
  const [[player], own] = await read(db, { id });
  return { name: player?.name ?? null, nameIsFixed: player?.nameIsFixed ?? false, records: own };
});

/**
 * Erases the players whose ids a subquery gives, as far as `limit` wins go, latest first. A player's own row goes
 * with their last win, and has no name until then. Their leagues live on without an owner.
 */
export function deletePlayers(db: Database, ids: SQL, limit: SQL): Write[] {
  const isChosen = sql`serial in (
    select serial from wins where player in ${ids} order by player desc, serial desc limit ${limit})`;
  return [
    db.update(leagues).set({ owner: null }).where(inArray(leagues.owner, ids)),
    ...countOut(isChosen),
    db.delete(wins).where(isChosen),
    db.delete(records).where(inArray(records.player, ids)),
    sql`delete from players where id in ${ids} and not exists (select 1 from wins where player = players.id)`,
    sql`update players set name = null, named_at = null where id in ${ids} and name is not null`,
  ];
}

const NO_LIMIT = sql`-1`;

const erase = compileWrites((db, { id }: Slots<{ id: string }>) => [
  ...deleteMembers(sql`(select id from members where player = ${id})`, NO_LIMIT),
  ...deletePlayers(db, sql`(${id})`, NO_LIMIT),
]);

/** Erasing is whole, free and never refused, whatever is left of the day's cap. */
export const erasePlayer = query(async (db, id: string): Promise<void> => {
  await erase(db, { id });
});
