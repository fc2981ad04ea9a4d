import { type SQL, sql } from "drizzle-orm";
import type { Slots } from "../batch.js";
import { compileCharged } from "../charges.js";
import { deletePlayers } from "../players.js";
import { isUnder } from "../sql.js";

/**
 * Deletes up to `limit` rows of a deleted league from each table, and the league's own once nothing is left.
 * A signed league's players go with it, since no secret leads to them any more.
 */
export const purgeLeague = compileCharged(
  (db, { league, limit }: Slots<{ league: string; limit: number }>) => {
    const rowsOf = (table: string, key: string, condition: SQL) => {
      const all = sql`select ${sql.raw(key)} from ${sql.raw(table)} where ${condition}`;
      const step = (count: SQL = limit): SQL =>
        sql`delete from ${sql.raw(table)} where (${sql.raw(key)}) in (${all} limit ${count})`;
      return { all, step, areGone: sql`not exists (${all})` };
    };
    const [isOwn, isUnderLeague] = [sql`league = ${league}`, isUnder(sql`id`, league)];
    const entries = rowsOf("entries", "league, position", isOwn);
    const scores = rowsOf("scores", "member, period", isOwn);
    const standings = rowsOf("standings", "id", isUnderLeague);
    const tombstones = rowsOf("tombstones", "id", isUnderLeague);
    const members = rowsOf("members", "id", isOwn);
    const players = rowsOf("players", "id", isUnderLeague);

    // What must wait has a limit of 0. As a condition, the waiting would be tested against every row.
    const nextMembers = sql`iif(${entries.areGone} and ${scores.areGone}, ${limit}, 0)`;
    const nextPlayers = sql`(${players.all} order by id limit iif(${members.areGone}, 1 + cast(${limit} / 10 as integer), 0))`;
    return [
      entries.step(),
      scores.step(),
      standings.step(),
      tombstones.step(),
      // Last of these, because it is through a member's row that an erasure finds the others.
      members.step(nextMembers),
      ...deletePlayers(db, nextPlayers, limit),
      sql`delete from leagues where id = ${league} and ${sql.join(
        [entries, scores, standings, tombstones, members, players].map(({ areGone }) => areGone),
        sql` and `,
      )}`,
    ];
  },
);
