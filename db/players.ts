import { eq, inArray, type SQL, sql } from "drizzle-orm";
import { compileBatch, compileWrites, type Slots, type Write } from "./batch.js";
import { countOut } from "./boards.js";
import { deleteMembers } from "./leagues/leaving.js";
import { selectPlayer } from "./names.js";
import { type Database, query } from "./query.js";
import { leagues, players, records, wins } from "./schema.js";

export interface StoredPlayer {
  name: string | null;
  nameIsFixed: boolean;
  /** Only of the variants that the player has won. */
  records: (typeof records.$inferSelect)[];
}

const read = compileBatch((db, { id }: Slots<{ id: string }>) => ({
  reads: [selectPlayer(db, id), db.select().from(records).where(eq(records.player, id))],
}));

/** A player who is not on file has no name and no records. */
export const readPlayer = query(async (db, id: string): Promise<StoredPlayer> => {
  const [[player], own] = await read(db, { id });
  return { name: player?.name ?? null, nameIsFixed: player?.nameIsFixed ?? false, records: own };
});

/** Erases the players whose ids a subquery gives. Their leagues live on without an owner. */
export const deletePlayers = (db: Database, ids: SQL): Write[] => [
  ...deleteMembers(sql`(select id from members where player in ${ids})`),
  db.update(leagues).set({ owner: null }).where(inArray(leagues.owner, ids)),
  ...countOut(inArray(wins.player, ids)),
  db.delete(wins).where(inArray(wins.player, ids)),
  db.delete(records).where(inArray(records.player, ids)),
  db.delete(players).where(inArray(players.id, ids)),
];

const erase = compileWrites((db, { id }: Slots<{ id: string }>) => deletePlayers(db, sql`(${id})`));

/** Erasing is never refused, whatever is left of the day's cap. */
export const erasePlayer = query(async (db, id: string): Promise<void> => {
  await erase(db, { id });
});
