// What the operator sees and does. Each list reads one page of an index, whatever the database holds.
import { and, desc, eq, inArray, isNotNull, lt, type SQL, sql } from "drizzle-orm";
import { latestOpened } from "../engine/calendar.js";
import type { Slots } from "./batch.js";
import { compileCharged } from "./charges.js";
import { nameTombstones } from "./keys.js";
import { type Database, query } from "./query.js";
import { leagues, players, wins } from "./schema.js";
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

export const selectWins = (db: Database, condition: SQL, now: number) =>
  db
    .select({ ...gameFields(latestOpened(now)), name: players.name })
    .from(wins)
    .leftJoin(players, eq(players.id, wins.player))
    .where(condition)
    .orderBy(desc(wins.serial));

export const listWins = query((db, { before = NEWEST, limit }: SerialPage, now: number) =>
  selectWins(db, lt(wins.serial, before), now).limit(limit),
);

export const selectLeagues = (db: Database, condition: SQL | undefined) =>
  db
    .select({ league: leagues, ownerName: sql<string | null>`${players.name}`.as("owner_name") })
    .from(leagues)
    .leftJoin(players, eq(players.id, leagues.owner))
    .where(condition)
    .orderBy(desc(leagues.serial));

/** Deleted ones too, since passing over them here would read any number of rows. */
export const listLeagues = query((db, { before = NEWEST, limit }: SerialPage) =>
  selectLeagues(db, lt(leagues.serial, before)).limit(limit),
);

export interface Named {
  id: string;
  name: string;
}

/** The present names of those players and leagues that have one. */
export const findNamed = query(async (db, ids: readonly string[]): Promise<Named[]> => {
  const chosen = listed(sql`${JSON.stringify(ids)}`);
  const found = await db.batch([
    db
      .select({ id: players.id, name: sql<string>`name` })
      .from(players)
      .where(and(inArray(players.id, chosen), isNotNull(players.name))),
    db
      .select({ id: leagues.id, name: leagues.name })
      .from(leagues)
      .where(and(inArray(leagues.id, chosen), eq(leagues.deleted, false))),
  ]);
  return found.flat();
});

const takeNames = compileCharged((db, removal: Slots<{ named: string; tombstones: string }>) => [
  db
    .update(players)
    .set({ name: null, nameIsFixed: false, namedAt: null })
    .where(sql`(id, name) in (select value ->> 'id', value ->> 'name' from json_each(${removal.named}))`),
  bury(removal.tombstones),
]);

/** Takes exactly these names. Each player can choose another, but never one like this again. Returns how many went. */
export async function removeNames(d1: D1Database, named: readonly Named[], now: number): Promise<number> {
  const buried = await Promise.all(named.map(({ id, name }) => nameTombstones(id, name)));
  const removal = { named: JSON.stringify(named), tombstones: JSON.stringify(buried.flat()) };
  const [taken] = await takeNames(d1, removal, now);
  return taken;
}
