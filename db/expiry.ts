// Old wins go with their boards, their league entries and the standings of their days and weeks. A player's
// totals and streaks are in their records already, and their stars join them there.
import { type SQL, sql } from "drizzle-orm";
import { compileBatch, LIMIT, type Slots } from "./batch.js";
import { compileCharged } from "./charges.js";
import { expireEntries } from "./leagues/scoring.js";
import { query } from "./query.js";
import { deleteWins, removedWins } from "./remove-wins.js";
import { wins } from "./schema.js";
import { GRADE } from "./stars.js";

/** How many players on either side of a random id a step looks at. */
const NEIGHBOURS = 4;

/** For a row of `players`. */
const isIdle = (cutoff: SQL): SQL => sql`coalesce(named_at, 0) < ${cutoff}
  and not exists (select 1 from wins where player = players.id)
  and not exists (select 1 from members where player = players.id and since > '')
  and not exists (select 1 from leagues where owner = players.id)`;

const findExpired = query(
  compileBatch((db, { cutoff, near }: Slots<{ cutoff: number; near: string; limit: number }>) => {
    const ofDeal = sql`variant = wins.variant and seed = wins.seed`;
    // No page shows the stars of a seed that has neither a number nor a date.
    const isNamed = sql`exists (select 1 from numbers where ${ofDeal}) or exists (select 1 from dailies where ${ofDeal})`;
    const { id, player, board, date, variant } = wins;
    const key = sql<string | null>`coalesce(date, iif(${isNamed}, cast(seed as text), null))`.as("key");
    // Most idle players go with their last win. This finds the others in time, and needs no index and no cursor.
    const neighbours = sql`(
      select * from (select id, named_at from players where id < ${near} order by id desc limit ${NEIGHBOURS})
      union all
      select * from (select id, named_at from players where id >= ${near} order by id limit ${NEIGHBOURS})) as players`;
    return {
      reads: [
        db
          .select({ id, player, board, date, variant, key, grade: GRADE.as("grade") })
          .from(wins)
          .where(
            sql`serial in (select serial from wins order by serial limit ${LIMIT}) and recorded_at < ${cutoff}`,
          ),
        db.select({ player: sql<string>`id` }).from(neighbours).where(isIdle(cutoff)),
      ],
    };
  }),
);

const keepGrades = (expired: SQL): SQL => sql`
  update records set kept = json_patch(kept, best.grades)
  from (
    select player, variant, json_group_object(key, min(grade, coalesce(kept ->> ('$."' || key || '"'), grade))) as grades
    from (
      select value ->> 'player' as player, value ->> 'variant' as variant, value ->> 'key' as key,
        min(value ->> 'grade') as grade
      from json_each(${expired}) where value ->> 'key' is not null group by 1, 2, 3)
    cross join records using (player, variant)
    group by player, variant) as best
  where records.player = best.player and records.variant = best.variant`;

const expire = compileCharged((db, step: Slots<{ wins: string; players: string; cutoff: number }>) => {
  const removed = removedWins(step.wins);
  const idle = sql`(select id from players where id in (select value from json_each(${step.players})) and ${isIdle(step.cutoff)})`;
  return [
    ...deleteWins(db, removed),
    ...expireEntries(removed),
    // What they have in the leagues that they left. A removed member who has more waits in `leftovers`.
    sql`delete from entries where stars = 0 and member in (select id from members where player in ${idle})`,
    sql`delete from members where player in ${idle}
      and not exists (select 1 from scores where member = members.id)
      and not exists (select 1 from entries where member = members.id)`,
    sql`delete from records where player in ${idle}`,
    sql`delete from players where id in ${idle}`,
    // Last, because a full database has room for this only after the deletions.
    keepGrades(step.wins),
  ];
});

/** Deletes up to `limit` of the wins from before `cutoff`, oldest first, and some players who are idle since. */
export async function expireSome(d1: D1Database, cutoff: number, limit: number, now: number): Promise<void> {
  const near = Math.random().toString(16).slice(2);
  const [expired, idle] = await findExpired(d1, { cutoff, near, limit });
  if (expired.length + idle.length === 0) return;
  const players = JSON.stringify([...expired, ...idle].map(({ player }) => player));
  await expire(d1, { wins: JSON.stringify(expired), players, cutoff }, now);
}
