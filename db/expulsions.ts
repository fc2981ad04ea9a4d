// Barring a player and removing a member. Either may have more rows than a request should delete, so each is shut
// out at once, and listed in `leftovers` until upkeep.ts has deleted the rest.
import { desc, inArray, sql } from "drizzle-orm";
import type { Slots } from "./batch.js";
import { compileCharged } from "./charges.js";
import { memberTombstone, playerTombstone } from "./keys.js";
import { deleteMembers } from "./leagues/leaving.js";
import { deletePlayers } from "./players.js";
import { query } from "./query.js";
import { type leftovers, members } from "./schema.js";
import { listed } from "./sql.js";
import { bury } from "./tombstones.js";

/** How many wins, scores and entries the request itself deletes. Few players have more. */
const ROWS_AT_ONCE = 500;

/** All but the limit are JSON lists. */
type Expulsion = { players: string; members: string; tombstones: string; limit: number };

const expel = compileCharged((db, expulsion: Slots<Expulsion>) => {
  const { players, members, limit } = expulsion;
  const [playerIds, memberIds] = [listed(players), listed(members)];
  const playersLeft = sql`select value from json_each(${players})
    where exists (select 1 from players where id = value) or exists (select 1 from members where player = value)`;
  const membersLeft = sql`select id from members where id in ${memberIds}`;
  return [
    bury(expulsion.tombstones),
    ...deleteMembers(memberIds, limit),
    ...deletePlayers(db, playerIds, limit),
    sql`insert or ignore into leftovers (id, kind)
      select *, 'player' from (${playersLeft}) union all select *, 'member' from (${membersLeft})`,
    sql`delete from leftovers where id in ${playerIds} and id not in (${playersLeft})`,
    sql`delete from leftovers where id in ${memberIds} and id not in (${membersLeft})`,
  ];
});

/** Present ones come before those that a player has left. */
const findMemberships = query(async (db, players: readonly string[], limit: number): Promise<string[]> => {
  const found = await db
    .select({ id: members.id })
    .from(members)
    .where(inArray(members.player, listed(sql`${JSON.stringify(players)}`)))
    .orderBy(desc(members.player), desc(members.since))
    .limit(limit);
  return found.map(({ id }) => id);
});

type Expelled = Partial<Record<"players" | "members" | "tombstones", readonly string[]>>;

/** Returns how many of the tombstones are new. */
async function expelSome(d1: D1Database, expelled: Expelled, limit: number, now: number): Promise<number> {
  const { players = [], members = await findMemberships(d1, players, limit), tombstones = [] } = expelled;
  const expulsion = {
    players: JSON.stringify(players),
    members: JSON.stringify(members),
    tombstones: JSON.stringify(tombstones),
    limit,
  };
  const [buried] = await expel(d1, expulsion, now);
  return buried;
}

/** Erases players, and keeps them from storing anything again. Returns how many were not barred before. */
export const barPlayers = (d1: D1Database, players: readonly string[], now: number): Promise<number> =>
  expelSome(d1, { players, tombstones: players.map(playerTombstone) }, ROWS_AT_ONCE, now);

/** Removes a member for good. The caller has made sure that the member is this league's. */
export async function removeMember(
  d1: D1Database,
  league: string,
  member: string,
  now: number,
): Promise<void> {
  await expelSome(
    d1,
    { members: [member], tombstones: [memberTombstone(league, member)] },
    ROWS_AT_ONCE,
    now,
  );
}

export async function clearLeftover(
  d1: D1Database,
  { id, kind }: typeof leftovers.$inferSelect,
  limit: number,
  now: number,
): Promise<void> {
  await expelSome(d1, kind === "player" ? { players: [id] } : { members: [id] }, limit, now);
}
