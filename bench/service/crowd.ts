import { boardId } from "../../db/keys.js";
import type { Variant } from "../../engine/index.js";

/**
 * Brings a daily's board up to `size` players, each with one win of 100 to 4,999 moves. They are written
 * straight to the tables, because sending so many would take many minutes.
 */
export async function growCrowd(
  d1: D1Database,
  deal: { variant: Variant; seed: number; date: string },
  size: number,
): Promise<void> {
  const { variant, seed, date } = deal;
  const board = boardId(variant, date);
  const crowd = `with recursive crowd(n) as (select 1 union all select n + 1 from crowd where n < ${size})`;
  await d1.batch([
    d1.prepare(
      `${crowd} insert or ignore into players (id, name) select 'player ' || n, 'Name ' || n from crowd`,
    ),
    d1
      .prepare(
        `${crowd} insert or ignore into records select 'player ' || n, ?, 1, json_object(?, 1) from crowd`,
      )
      .bind(variant, date),
    d1
      .prepare(
        `${crowd} insert or ignore into wins (id, player, variant, seed, date, board, move_count, assisted, best, recorded_at, moves)
        select 'win ' || n, 'player ' || n, ?, ?, ?, ?, 100 + n * n * 7 % 104729 % 4900, 0, 1, 0, '' from crowd`,
      )
      .bind(variant, seed, date, board),
    d1
      .prepare(
        `insert or replace into boards select ?1, json_group_object(move_count, count)
        from (select cast(move_count as text) as move_count, count(*) as count from wins where board = ?1 and best = 1 group by 1)`,
      )
      .bind(board),
  ]);
}
