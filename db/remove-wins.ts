import { inArray, sql } from "drizzle-orm";
import { compileWrites, type Slots } from "./batch.js";
import { countOut, promote, shortestWin } from "./boards.js";
import { winTombstone } from "./keys.js";
import { uncountWins } from "./leagues/scoring.js";
import { query } from "./query.js";
import { takeOutOfRecords } from "./records.js";
import { wins } from "./schema.js";
import { listed } from "./sql.js";
import { bury } from "./tombstones.js";

/** Both are JSON lists. The wins bring their fields along, since those are needed after their rows have gone. */
type Removal = { removed: string; tombstones: string };

const remove = compileWrites((db, removal: Slots<Removal>) => {
  const removed = sql`(
    select value ->> 'id' as id, value ->> 'player' as player, value ->> 'board' as board, value ->> 'date' as date
    from json_each(${removal.removed})) as removed`;
  const isRemoved = inArray(wins.id, sql`(select id from ${removed})`);
  const nextBest = shortestWin(db, "serial", { player: sql`removed.player`, board: sql`removed.board` });
  return [
    bury(removal.tombstones),
    takeOutOfRecords(isRemoved),
    ...countOut(isRemoved),
    db.delete(wins).where(isRemoved),
    ...promote(db, inArray(wins.serial, sql`(select ${nextBest} from ${removed})`)),
    ...uncountWins(removed),
  ];
});

const findWins = query((db, ids: readonly string[]) => {
  const { id, player, board, date, variant, seed, moves } = wins;
  return db
    .select({ id, player, board, date, variant, seed, moves })
    .from(wins)
    .where(inArray(id, listed(sql`${JSON.stringify(ids)}`)));
});

/**
 * Removes wins from boards, records and leagues. Each player's next best, if there is one, takes the place.
 * With `forGood`, their logs cannot be recorded again. Returns how many there were.
 */
export async function removeWins(
  d1: D1Database,
  ids: readonly string[],
  { forGood }: { forGood: boolean },
): Promise<number> {
  const found = await findWins(d1, ids);
  if (found.length === 0) return 0;
  await query(remove)(d1, {
    removed: JSON.stringify(found, ["id", "player", "board", "date"]),
    tombstones: JSON.stringify(forGood ? await Promise.all(found.map(winTombstone)) : []),
  });
  return found.length;
}
