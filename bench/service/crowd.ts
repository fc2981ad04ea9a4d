import { periodOf } from "../../client/index.js";
import { boardId } from "../../db/keys.js";
import type { Variant } from "../../engine/index.js";

const crowdOf = (size: number): string =>
  `with recursive crowd(n) as (select 1 union all select n + 1 from crowd where n < ${size})`;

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
  const crowd = crowdOf(size);
  await d1.batch([
    d1.prepare(
      `${crowd} insert or ignore into players (id, name, named_at) select 'player ' || n, 'Name ' || n, n from crowd`,
    ),
    d1
      .prepare(
        `${crowd} insert or ignore into records (player, variant, wins, wins_by_date) select 'player ' || n, ?, 1, json_object(?, 1) from crowd`,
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

/** The same, and makes each of them a member of a league who has scored in the date's day, week and month. */
export async function growLeague(
  d1: D1Database,
  daily: { league: string; variant: Variant; seed: number; date: string },
  size: number,
): Promise<void> {
  await growCrowd(d1, daily, size);
  const { league, variant, date } = daily;
  const crowd = crowdOf(size);
  const [member, stars] = ["printf('%032x', n)", "1 + n % 3"];
  const periods = (["day", "week", "month"] as const).map((kind) => periodOf(kind, date));
  const statements = [
    `${crowd} insert or ignore into members select ${member}, '${league}', 'player ' || n, null, '${date}', n from crowd`,
    `${crowd} insert or replace into entries select '${league}', n, ${member}, 'win ' || n, '${date}', '${variant}', ${stars} from crowd`,
    ...periods.flatMap((period) => [
      `${crowd} insert or ignore into scores select ${member}, '${period}', '${league}', ${stars}, 1 from crowd`,
      `insert or replace into standings select '${league}/${period}', json_group_object(cast(stars as text), count)
      from (select stars, count(*) as count from scores where league = '${league}' and period = '${period}' group by 1)`,
    ]),
    `update leagues set members = ${size}, feed_end = ${size} where id = '${league}'`,
  ];
  await d1.batch(statements.map((statement) => d1.prepare(statement)));
}

/** Gives one player so many assisted wins, each of another seed. */
export async function growHoard(
  d1: D1Database,
  { player, variant, wins }: { player: string; variant: Variant; wins: number },
): Promise<void> {
  await d1.batch([
    d1.prepare("insert or ignore into players (id) values (?)").bind(player),
    d1
      .prepare(
        `${crowdOf(wins)} insert into wins (id, player, variant, seed, board, move_count, assisted, best, recorded_at, moves)
        select ?1 || n, ?1, ?2, n, ?2 || '/' || n, 200, 1, 0, 0, '' from crowd`,
      )
      .bind(player, variant),
  ]);
}
