// A day of many winners, written in bulk, because sending each win would take hours for a year. The boards, the
// league's entries and its standings come from the service's own statements.
import { type SQL, sql } from "drizzle-orm";
import { compileWrites, type Slots } from "../../db/batch.js";
import { countIn } from "../../db/boards.js";
import { countEarlierWins, membersOn } from "../../db/leagues/scoring.js";
import { query } from "../../db/query.js";
import { utcDate } from "../../engine/calendar.js";
import { splitMix32, type Variant } from "../../engine/index.js";

export interface Day {
  /** From 0. */
  index: number;
  now: number;
  winners: number;
  league: string;
  /** A win of each variant's daily. */
  dailies: { variant: Variant; seed: number; moves: string }[];
}

const NEW_SHARE = 0.1;

/** A player comes back for so many days after their first, and then never again. */
const DAYS_OF_INTEREST = 90;

/** Scattered like a real hash, since that decides how full the pages of an index get. */
function idOf(seed: number): string {
  const draw = splitMix32(seed);
  return Array.from({ length: 4 }, () => draw().toString(16).padStart(8, "0")).join("");
}

/** The day's players by their order of arrival: the newcomers, and an even sample of the recent ones. */
function playersOn({ index, winners }: Day): number[] {
  const newcomers = Math.round(winners * NEW_SHARE);
  const returning = winners - newcomers;
  const firstNew = returning + index * newcomers;
  const stride = Math.floor(Math.min(firstNew, DAYS_OF_INTEREST * newcomers) / returning);
  const draw = splitMix32(index);
  return [
    ...Array.from({ length: newcomers }, (_, place) => firstNew + place),
    ...Array.from({ length: returning }, (_, place) => firstNew - 1 - place * stride - (draw() % stride)),
  ];
}

type Values = { winners: string; logs: string; league: string; date: string; now: number };

const write = query(
  compileWrites((_, { winners, logs, league, date, now }: Slots<Values>) => {
    const each: SQL = sql`(select value ->> 0 as player, value ->> 1 as member, value ->> 2 as variant,
      value ->> 3 as seed, value ->> 4 as move_count from json_each(${winners}))`;
    const newest = sql`(select max(serial) from wins) - json_array_length(${winners})`;
    return [
      sql`insert or ignore into players (id, name, named_at) select player, 'Name ' || substr(player, 1, 6), ${now} from ${each}`,
      sql`insert or ignore into members (id, league, player, since, joined_at)
        select member, ${league}, player, ${date}, ${now} from ${each} where member is not null`,
      sql`update leagues set members = members + changes() where id = ${league}`,
      sql`insert into wins (id, player, variant, seed, date, board, move_count, assisted, best, recorded_at, moves)
        select lower(hex(randomblob(16))), player, variant, seed, ${date}, variant || '/' || ${date}, move_count, 0, 1,
          ${now}, ${logs} ->> ('$."' || variant || '"') from ${each}`,
      countIn(sql`serial > ${newest}`),
      sql`insert into records (player, variant, wins, wins_by_date) select player, variant, 1, json_object(${date}, 1)
        from ${each} where true
        on conflict do update set wins = wins + 1, wins_by_date = json_patch(wins_by_date, excluded.wins_by_date)`,
      ...countEarlierWins(
        membersOn(sql`select player, ${date} as date from ${each} where member is not null`),
      ),
    ];
  }),
);

/** A tenth of the winners are new, and every other player is in the league. Each takes turns at two variants. */
export async function playDay(d1: D1Database, day: Day): Promise<void> {
  const { index, now, league, dailies } = day;
  const lengths = dailies.map(({ moves }) => moves.split(" ").length);
  const winners = playersOn(day).map((player) => {
    const choice = (player + (index % 2)) % dailies.length;
    const { variant, seed } = dailies[choice];
    const member = player % 2 === 0 ? idOf(2 * player + 1) : null;
    return [idOf(2 * player), member, variant, seed, lengths[choice] + (player % 61)];
  });
  const logs = Object.fromEntries(dailies.map(({ variant, moves }) => [variant, moves]));
  await write(d1, {
    winners: JSON.stringify(winners),
    logs: JSON.stringify(logs),
    league,
    date: utcDate(now),
    now,
  });
}
