// A deleted league may hold more rows than a day can write, and the service has no scheduled job. So its rows go
// in small steps, each after a request that wrote something, and only while half of the day's cap is free.
import { type SQL, sql } from "drizzle-orm";
import { compileWrites, type Slots } from "../batch.js";
import { deletePlayers } from "../players.js";
import { query } from "../query.js";
import { isUnder } from "../sql.js";
import { type Allowance, chargeRows, unitsUsed } from "../tickets.js";
import { selectDeleted } from "./leagues.js";

/** The most rows that a step takes from each table. */
const STEP = 100;

/** A signed league's players go with it, since no secret leads to them any more. */
const deleteSome = compileWrites((db, { league, limit }: Slots<{ league: string; limit: number }>) => {
  const rowsOf = (table: string, key: string, condition: SQL) => {
    const all = sql`select ${sql.raw(key)} from ${sql.raw(table)} where ${condition}`;
    const step = (isDue: SQL = sql`true`): SQL =>
      sql`delete from ${sql.raw(table)} where (${sql.raw(key)}) in (${all} and ${isDue} limit ${limit})`;
    return { step, areGone: sql`not exists (${all})` };
  };
  const [isOwn, isUnderLeague] = [sql`league = ${league}`, isUnder(sql`id`, league)];
  const entries = rowsOf("entries", "league, position", isOwn);
  const scores = rowsOf("scores", "member, period", isOwn);
  const standings = rowsOf("standings", "id", isUnderLeague);
  const tombstones = rowsOf("tombstones", "id", isUnderLeague);
  const members = rowsOf("members", "id", isOwn);
  const players = rowsOf("players", "id", isUnderLeague);

  const nextPlayers = sql`(
    select id from players where ${isUnderLeague} and ${members.areGone} order by id limit 1 + cast(${limit} / 25 as integer))`;
  return [
    entries.step(),
    scores.step(),
    standings.step(),
    tombstones.step(),
    // Last of these, because it is through a member's row that an erasure finds the others.
    members.step(sql`${entries.areGone} and ${scores.areGone}`),
    ...deletePlayers(db, nextPlayers),
    sql`delete from leagues where id = ${league} and ${sql.join(
      [entries, scores, standings, tombstones, members, players].map(({ areGone }) => areGone),
      sql` and `,
    )}`,
  ];
});

export const findDeleted = query(
  async (db): Promise<string | undefined> => (await selectDeleted(db).get())?.id,
);

/** Takes one step, if a league waits and the day has room. */
export async function purgeStep(d1: D1Database, { cap, now }: Allowance): Promise<void> {
  const [league, used] = await Promise.all([findDeleted(d1), unitsUsed(d1, now)]);
  if (league === undefined || used >= cap / 2) return;
  // Under a small cap, a full step would take the other half too.
  const limit = Math.min(STEP, Math.ceil(cap / 4));
  await chargeRows(d1, await query(deleteSome)(d1, { league, limit }), now);
}
