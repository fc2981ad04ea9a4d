import { and, eq, type SQL, sql } from "drizzle-orm";
import { openDates } from "../../engine/calendar.js";
import type { Slots } from "../batch.js";
import { compileCharged } from "../charges.js";
import { memberId } from "../keys.js";
import { query } from "../query.js";
import { members } from "../schema.js";
import { adjustedByGroup, monthOf } from "../sql.js";
import { deleteScores } from "./scoring.js";

const countOut = (ids: SQL): SQL => sql`
  update leagues set members = members + rest.change, joins = rest.joins
  from (
    select league, sum(change) as change, ${adjustedByGroup(sql`joins`)} as joins
    from (select league, ${monthOf(sql`joined_at`)} as key, -count(*) as change from members
      where id in ${ids} and since is not null group by 1, 2)
    cross join (select id as league, joins from leagues) using (league)
    group by league) as rest
  where leagues.id = rest.league`;

const markAsGone = (ids: SQL): SQL =>
  sql`update members set since = null, joined_at = null, sub = null where id in ${ids} and since is not null`;

/**
 * Ends the memberships whose ids a subquery gives, and deletes up to `limit` of their scores, latest first, and
 * as many entries. A member's own row goes once nothing else is left. A `limit` of -1 is none.
 */
export const deleteMembers = (ids: SQL, limit: SQL): SQL[] => [
  ...deleteScores(
    sql`select member, period from scores where member in ${ids} order by member desc, period desc limit ${limit}`,
  ),
  sql`delete from entries where (league, position) in (
    select league, position from entries where member in ${ids} limit ${limit})`,
  countOut(ids),
  sql`delete from members where id in ${ids}
    and not exists (select 1 from scores where member = members.id)
    and not exists (select 1 from entries where member = members.id)`,
  markAsGone(ids),
];

const leave = compileCharged((_, { member, firstOpen }: Slots<{ member: string; firstOpen: string }>) => [
  ...deleteScores(sql`select member, period from scores where member = ${member}`),
  // Entries of open dailies stay, unseen, and count again if the member comes back in time.
  sql`delete from entries where member = ${member} and date < ${firstOpen}`,
  countOut(sql`(${member})`),
  markAsGone(sql`(${member})`),
]);

/** Like erasing, this deletes the player's own rows whole, however many they are. */
export async function leaveLeague(
  d1: D1Database,
  league: string,
  player: string,
  now: number,
): Promise<void> {
  await leave(d1, { member: await memberId(league, player), firstOpen: openDates(now)[0] }, now);
}

/** One who has left is found too, or leaving for a moment would be a way round being removed. */
export const findMember = query((db, league: string, member: string) =>
  db
    .select()
    .from(members)
    .where(and(eq(members.id, member), eq(members.league, league)))
    .get(),
);
