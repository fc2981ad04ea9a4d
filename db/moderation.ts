// What the operator sees and does. Each list reads one page of an index, whatever the database holds.
import { and, desc, eq, inArray, isNotNull, lt, sql } from "drizzle-orm";
import { latestOpened } from "../engine/calendar.js";
import { compileBatch, compileWrites, type Slots } from "./batch.js";
import { nameTombstones, playerTombstone } from "./keys.js";
import { deletePlayers } from "./players.js";
import { query } from "./query.js";
import { leagues, players, tombstones, wins } from "./schema.js";
import { listed } from "./sql.js";
import { bury } from "./tombstones.js";
import { gameFields, type SerialPage } from "./wins.js";

const NEWEST = Number.MAX_SAFE_INTEGER;

/** From before the naming at the moment `before`; among namings of one moment, from below the row `row`. */
export const listNames = query(
  (db, { before = NEWEST, row = NEWEST, limit }: SerialPage & { row?: number }) =>
    db
      .select({
        player: players.id,
        name: sql<string>`name`,
        namedAt: sql<number>`named_at`,
        row: sql<number>`rowid`,
      })
      .from(players)
      .where(and(isNotNull(players.namedAt), sql`(named_at, rowid) < (${before}, ${row})`))
      .orderBy(desc(players.namedAt), sql`rowid desc`)
      .limit(limit),
);

export const listWins = query((db, { before = NEWEST, limit }: SerialPage, now: number) =>
  db
    .select({ ...gameFields(latestOpened(now)), name: players.name })
    .from(wins)
    .leftJoin(players, eq(players.id, wins.player))
    .where(lt(wins.serial, before))
    .orderBy(desc(wins.serial))
    .limit(limit),
);

/** Deleted ones too, since passing over them here would read any number of rows. */
export const listLeagues = query((db, { before = NEWEST, limit }: SerialPage) =>
  db
    .select({ league: leagues, ownerName: sql<string | null>`${players.name}`.as("owner_name") })
    .from(leagues)
    .leftJoin(players, eq(players.id, leagues.owner))
    .where(lt(leagues.serial, before))
    .orderBy(desc(leagues.serial))
    .limit(limit),
);

const takeNames = compileWrites((db, removal: Slots<{ named: string; tombstones: string }>) => [
  bury(removal.tombstones),
  db
    .update(players)
    .set({ name: null, nameIsFixed: false, namedAt: null })
    .where(sql`(id, name) in (select value ->> 'id', value ->> 'name' from json_each(${removal.named}))`),
]);

const findNamed = query((db, ids: readonly string[]) =>
  db
    .select({ id: players.id, name: sql<string>`name` })
    .from(players)
    .where(and(inArray(players.id, listed(sql`${JSON.stringify(ids)}`)), isNotNull(players.name))),
);

/** Takes players' names. Each can choose another, but never one like this again. Returns how many had one. */
export async function removeNames(d1: D1Database, ids: readonly string[]): Promise<number> {
  const named = await findNamed(d1, ids);
  const buried = await Promise.all(named.map(({ id, name }) => nameTombstones(id, name)));
  await query(takeNames)(d1, { named: JSON.stringify(named), tombstones: JSON.stringify(buried.flat()) });
  return named.length;
}

const bar = compileBatch((db, barring: Slots<{ ids: string; tombstones: string }>) => ({
  writes: [...deletePlayers(db, listed(barring.ids)), bury(barring.tombstones)],
  reads: [db.select({ count: sql<number>`changes()` }).from(tombstones).limit(1)],
}));

/** Erases players, and keeps them from storing anything again. Returns how many were not barred before. */
export const barPlayers = query(async (db, ids: readonly string[]): Promise<number> => {
  const [[buried]] = await bar(db, {
    ids: JSON.stringify(ids),
    tombstones: JSON.stringify(ids.map(playerTombstone)),
  });
  return buried?.count ?? 0;
});
