// None of this takes a ticket: each row that it deletes was paid for when it was written.
import { and, eq, type SQL, sql } from "drizzle-orm";
import { openDates } from "../../engine/calendar.js";
import { compileWrites, type Slots } from "../batch.js";
import { memberId, memberTombstone } from "../keys.js";
import { query } from "../query.js";
import { members } from "../schema.js";
import { bury } from "../tombstones.js";
import { deleteScores } from "./scoring.js";

const countOut = (ids: SQL): SQL => sql`
  update leagues set members = members - leaving.count
  from (select league, count(*) as count from members where id in ${ids} and since is not null group by league) as leaving
  where leagues.id = leaving.league`;

/** Deletes the members whose ids a subquery gives, with all that their leagues hold of them. */
export const deleteMembers = (ids: SQL): SQL[] => [
  ...deleteScores(ids),
  sql`delete from entries where member in ${ids}`,
  countOut(ids),
  sql`delete from members where id in ${ids}`,
];

const leave = compileWrites((_, { member, firstOpen }: Slots<{ member: string; firstOpen: string }>) => [
  ...deleteScores(sql`(${member})`),
  // Entries of open dailies stay, unseen, and count again if the member comes back in time.
  sql`delete from entries where member = ${member} and date < ${firstOpen}`,
  countOut(sql`(${member})`),
  sql`update members set since = null, joined_at = null, sub = null where id = ${member} and since is not null`,
]);

export const leaveLeague = query(async (db, league: string, player: string, now: number): Promise<void> => {
  await leave(db, { member: await memberId(league, player), firstOpen: openDates(now)[0] });
});

const expel = compileWrites((_, { member, tombstones }: Slots<{ member: string; tombstones: string }>) => [
  bury(tombstones),
  ...deleteMembers(sql`(${member})`),
]);

/** Removes a member for good. The caller has made sure that the member is this league's. */
export const removeMember = query(async (db, league: string, member: string): Promise<void> => {
  await expel(db, { member, tombstones: JSON.stringify([memberTombstone(league, member)]) });
});

/** One who has left is found too, or leaving for a moment would be a way round being removed. */
export const findMember = query((db, league: string, member: string) =>
  db
    .select()
    .from(members)
    .where(and(eq(members.id, member), eq(members.league, league)))
    .get(),
);
