import { inArray, type SQL, sql } from "drizzle-orm";
import type { Slots, Write } from "./batch.js";
import { countOut, promote, shortestWin } from "./boards.js";
import { compileCharged } from "./charges.js";
import { winTombstone } from "./keys.js";
import { uncountWins } from "./leagues/scoring.js";
import { type Database, query } from "./query.js";
import { takeOutOfRecords } from "./records.js";
import { wins } from "./schema.js";
import { listed } from "./sql.js";
import { bury } from "./tombstones.js";

/** A JSON list of wins as the table `removed`. They bring their fields, which are needed after their rows have gone. */
export const removedWins = (json: SQL): SQL => sql`(
  select value ->> 'id' as id, value ->> 'player' as player, value ->> 'board' as board, value ->> 'date' as date
  from json_each(${json})) as removed`;

const isAmong = (removed: SQL): SQL => inArray(wins.id, sql`(select id from ${removed})`);

/** Deletes wins from their boards. Each player's next best, if there is one, takes the place. */
export function deleteWins(db: Database, removed: SQL): Write[] {
  const nextBest = shortestWin(db, "serial", { player: sql`removed.player`, board: sql`removed.board` });
  return [
    ...countOut(isAmong(removed)),
    db.delete(wins).where(isAmong(removed)),
    ...promote(db, inArray(wins.serial, sql`(select ${nextBest} from ${removed})`)),
  ];
}

const remove = compileCharged(
  (db, removal: Slots<{ wins: string; tombstones: string; forGood: boolean }>) => {
    const removed = removedWins(removal.wins);
    return [
      bury(removal.tombstones),
      takeOutOfRecords(isAmong(removed)),
      ...deleteWins(db, removed),
      ...uncountWins(removed, removal.forGood),
    ];
  },
);

const findWins = query((db, ids: readonly string[]) => {
  const { id, player, board, date, variant, seed, moves } = wins;
  return db
    .select({ id, player, board, date, variant, seed, moves })
    .from(wins)
    .where(inArray(id, listed(sql`${JSON.stringify(ids)}`)));
});

/**
 * Removes wins from boards, records and leagues. With `forGood`, their logs cannot be recorded again.
 * Returns how many there were.
 */
export async function removeWins(
  d1: D1Database,
  ids: readonly string[],
  { forGood, now }: { forGood: boolean; now: number },
): Promise<number> {
  const found = await findWins(d1, ids);
  if (found.length === 0) return 0;
  const tombstones = JSON.stringify(forGood ? await Promise.all(found.map(winTombstone)) : []);
  await remove(
    d1,
    { wins: JSON.stringify(found, ["id", "player", "board", "date"]), tombstones, forGood },
    now,
  );
  return found.length;
}
