import { and, eq, exists, getTableColumns, inArray, isNotNull, notExists, type SQL, sql } from "drizzle-orm";
import type { Variant } from "../../engine/index.js";
import { compileBatch, type Slots } from "../batch.js";
import { compileCharged } from "../charges.js";
import { memberId, memberTombstone, playerTombstone } from "../keys.js";
import { type Database, query } from "../query.js";
import { leagues, members } from "../schema.js";
import { EMPTY_TALLY, listed, rowIf } from "../sql.js";
import { type Allowance, newTicket, type Ticket, ticketFor } from "../tickets.js";
import { selectTombstones } from "../tombstones.js";

export const MAX_OWNED = 10;

/** With its key and its salt, neither of which may reach a response unasked. */
export type StoredLeague = typeof leagues.$inferSelect;

/** A league with the id that its reader has there, if they are a member, and whether its owner has removed them. */
export type SeenLeague = StoredLeague & { member: string | null; removed: boolean };

const isLive = (id: string | SQL): SQL | undefined => and(eq(leagues.id, id), eq(leagues.deleted, false));

const selectSeen = (db: Database, condition: SQL | undefined, membership: SQL | undefined) =>
  db
    .select({ ...getTableColumns(leagues), member: sql<string | null>`${members.id}`.as("member") })
    .from(leagues)
    .leftJoin(members, and(membership, isNotNull(members.since)))
    .where(condition);

const readLeague = compileBatch(
  (db, seen: Slots<{ id: string; member: string | null; removal: string }>) => ({
    reads: [selectSeen(db, isLive(seen.id), eq(members.id, seen.member)), selectTombstones(db, seen.removal)],
  }),
);

export const findLeague = query(
  async (db, id: string, reader: string | null): Promise<SeenLeague | undefined> => {
    const member = reader && (await memberId(id, reader));
    const removal = JSON.stringify(member ? [memberTombstone(id, member)] : []);
    const [[league], buried] = await readLeague(db, { id, member, removal });
    return league && { ...league, removed: buried.length > 0 };
  },
);

const readOwnLeagues = compileBatch((db, { player }: Slots<{ player: string }>) => {
  const ids = sql`(select league from members where player = ${player} and since > ''
    union select id from leagues where owner = ${player})`;
  // The plus keeps SQLite from looking for the player among all of a league's members.
  const membership = and(
    eq(members.player, player),
    sql`members.since > '' and +members.league = leagues.id`,
  );
  const condition = and(inArray(leagues.id, ids), eq(leagues.deleted, false));
  return { reads: [selectSeen(db, condition, membership).orderBy(leagues.serial)] };
});

/** The leagues that a player is in or owns, oldest first. */
export const listPlayerLeagues = query(async (db, player: string): Promise<SeenLeague[]> => {
  const [own] = await readOwnLeagues(db, { player });
  const removals = await Promise.all(
    own.map(async ({ id }) => memberTombstone(id, await memberId(id, player))),
  );
  // Only an owner who has removed themselves can be both listed and removed.
  const buried = own.every(({ member }) => member)
    ? []
    : await selectTombstones(db, sql`${JSON.stringify(removals)}`);
  return own.map((league, index) => ({
    ...league,
    removed: buried.some(({ id }) => id === removals[index]),
  }));
});

const countOwned = (owner: SQL): SQL<number> =>
  sql`(select count(*) from leagues as owned where owned.owner = ${owner})`;

export interface NewLeague extends Pick<StoredLeague, "id" | "name" | "key" | "salt"> {
  variants: readonly Variant[];
  owner: string;
}

type Founding = Ticket & Omit<NewLeague, "variants"> & { variants: string; bar: string };

const saveLeague = compileBatch((db, founding: Slots<Founding>) => {
  const { id, name, variants, key, salt, owner, now } = founding;
  const stored = db.select().from(leagues).where(eq(leagues.id, id));
  const bar = selectTombstones(db, founding.bar);
  const needed = and(notExists(stored), notExists(bar), sql`${countOwned(owner)} < ${MAX_OWNED}`);
  const ticket = ticketFor(db, founding, needed, { leagues: sql`1` });
  const row = { serial: sql`null`, id, name, variants, key, salt, owner, createdAt: now, joins: EMPTY_TALLY };
  const fresh = { joining: true, public: sql`${key} is null`, members: 0, feedEnd: 0, deleted: false };
  return {
    writes: [
      ...ticket.take,
      db.insert(leagues).select(rowIf(leagues, { ...row, ...fresh }, exists(ticket.find))),
    ],
    reads: [stored, bar, db.select({ owned: countOwned(owner).as("owned") }).from(sql`(select 1)`)],
  };
});

export type Creation =
  { outcome: "saved"; league: StoredLeague } | { outcome: "player-barred" | "too-many-leagues" | "capped" };

/** If a league has this id already, that is the one returned. */
export const createLeague = query(async (db, league: NewLeague, allowance: Allowance): Promise<Creation> => {
  const [[stored], [barred], [{ owned }]] = await saveLeague(db, {
    ...newTicket(allowance),
    ...league,
    variants: JSON.stringify(league.variants),
    bar: JSON.stringify([playerTombstone(league.owner)]),
  });
  if (stored) return { outcome: "saved", league: stored };
  if (barred) return { outcome: "player-barred" };
  return { outcome: owned >= MAX_OWNED ? "too-many-leagues" : "capped" };
});

/** What is left out stays as it is. */
export type LeagueChanges = Partial<
  Pick<NewLeague, "name" | "key" | "owner"> & Pick<StoredLeague, "joining" | "public">
>;

const UNCHANGED = { name: null, key: null, owner: null, joining: null, public: null };
const CHANGEABLE = Object.keys(UNCHANGED) as (keyof LeagueChanges)[];

type Change = Ticket & Record<keyof LeagueChanges, string | boolean | null> & { id: string; by: string };

const saveChanges = compileBatch((db, change: Slots<Change>) => {
  const values = CHANGEABLE.map(
    (field) => [field, sql`coalesce(${change[field]}, ${leagues[field]})`] as const,
  );
  const isAsAsked = sql<number>`(${and(...values.map(([field, value]) => sql`${leagues[field]} is ${value}`))})`;
  const hasRoom = sql<number>`${countOwned(change.owner)} < ${MAX_OWNED}`;
  const isDue = and(isLive(change.id), eq(leagues.owner, change.by), sql`not ${isAsAsked}`, hasRoom);
  const ticket = ticketFor(db, change, exists(db.select({ id: leagues.id }).from(leagues).where(isDue)));
  return {
    writes: [
      ...ticket.take,
      db
        .update(leagues)
        .set(Object.fromEntries(values))
        .where(and(isLive(change.id), exists(ticket.find))),
    ],
    reads: [
      db
        .select({ league: leagues, isAsAsked: isAsAsked.as("is_as_asked"), hasRoom: hasRoom.as("has_room") })
        .from(leagues)
        .where(isLive(change.id)),
    ],
  };
});

export type Changing =
  | { outcome: "saved"; league: StoredLeague }
  | { outcome: "unknown-league" | "not-owner" | "too-many-leagues" | "capped" };

/** Makes changes for the owner `by`. They count against the day's cap, as a renaming does. */
export const changeLeague = query(
  async (db, id: string, by: string, changes: LeagueChanges, allowance: Allowance): Promise<Changing> => {
    const [[found]] = await saveChanges(db, { ...newTicket(allowance), ...UNCHANGED, ...changes, id, by });
    if (!found) return { outcome: "unknown-league" };
    if (found.isAsAsked) return { outcome: "saved", league: found.league };
    if (found.league.owner !== by) return { outcome: "not-owner" };
    return { outcome: found.hasRoom ? "capped" : "too-many-leagues" };
  },
);

/** For the operator, whom no limit binds. */
export const setOwner = compileCharged((db, { id, owner }: Slots<{ id: string; owner: string }>) => [
  db.update(leagues).set({ owner }).where(isLive(id)),
]);

const markDeleted = compileCharged((db, { ids }: Slots<{ ids: string }>) => [
  db
    .update(leagues)
    .set({ deleted: true, name: "", key: null, owner: null })
    .where(and(inArray(leagues.id, listed(ids)), eq(leagues.deleted, false))),
]);

/** Makes leagues vanish, and leaves their rows to upkeep.ts. Returns how many there were. */
export async function deleteLeagues(d1: D1Database, ids: readonly string[], now: number): Promise<number> {
  const [deleted] = await markDeleted(d1, { ids: JSON.stringify(ids) }, now);
  return deleted;
}
