import { and, eq, exists, type SQL } from "drizzle-orm";
import { setBest, shortestWin } from "./boards.js";
import { boardId, nameTombstone, winTombstone } from "./keys.js";
import { type Database, query } from "./query.js";
import { recordChange } from "./records.js";
import { players, records, tombstones, wins } from "./schema.js";
import type { StoredWin } from "./wins.js";

export const selectTombstone = (db: Database, id: string | SQL) =>
  db.select().from(tombstones).where(eq(tombstones.id, id));

const bury = (db: Database, id: string) => db.insert(tombstones).values({ id }).onConflictDoNothing();

/** Removes a win for good. The player's next best on that board, if there is one, takes its place. */
export const removeWin = query(async (db, win: StoredWin & { moves: string }): Promise<void> => {
  const { player, variant, date } = win;
  const thisWin = eq(wins.id, win.id);
  const tombstone = bury(db, await winTombstone(win));
  const remove = db.delete(wins).where(thisWin);
  if (player === null) {
    await db.batch([tombstone, remove]);
    return;
  }
  const isThere = exists(db.select({ id: wins.id }).from(wins).where(thisWin));
  const nextBest = shortestWin(db, "serial", { player, board: boardId(variant, date ?? win.seed) });
  await db.batch([
    tombstone,
    db
      .update(records)
      .set(recordChange(date, -1))
      .where(and(eq(records.player, player), eq(records.variant, variant), isThere)),
    ...setBest(db, thisWin, false),
    remove,
    ...setBest(db, eq(wins.serial, nextBest), true),
  ]);
});

/** Takes a name from a player, who can choose another but never this one again. */
export const removeName = query(async (db, player: string, name: string): Promise<void> => {
  await db.batch([
    bury(db, await nameTombstone(player, name)),
    db
      .update(players)
      .set({ name: null })
      .where(and(eq(players.id, player), eq(players.name, name))),
  ]);
});
