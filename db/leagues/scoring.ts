// How wins become standings. A league's `entries` are the wins that it has counted. A member's `scores` sum the
// best entry of each daily by day, week and month, and a histogram in `standings` counts the scores of a period.
// Whatever changes entries brings the other two up to date in the same batch, through the statements here.
//
// The entry of a withdrawn win keeps its place in the feed with no stars, so that the win cannot come twice.
//
// A scope selects the members' dates that a batch may have changed: the columns of `membersOn`.
import { type SQL, sql } from "drizzle-orm";
import { dropCounts, shiftCounts } from "../histograms.js";
import { standings } from "../schema.js";
import { finestWin, STARS } from "../stars.js";

type CountedWin = Record<"id" | "player" | "variant" | "date" | "firstOpen", SQL>;

/** The scope of some players' dates, in each league in which they count. `days` has a `player` and a `date`. */
export const membersOn = (days: SQL, condition: SQL = sql`true`): SQL => sql`
  select members.league, members.id as member, members.player, day.date, leagues.variants, leagues.feed_end
  from (${days}) as day
  cross join members on members.player = day.player and members.since <= day.date
  cross join leagues on leagues.id = members.league and not leagues.deleted
  where ${condition}`;

/** The scope of one win: a row for each league that would count it. */
export const leaguesOfWin = ({ player, variant, date }: CountedWin, held: SQL = sql`true`): SQL =>
  membersOn(
    sql`select ${player} as player, ${date} as date`,
    sql`${held} and instr(leagues.variants, json_quote(${variant}))`,
  );

/** The stars that a member's entries give them for one daily of the scope; null if they have none. */
const COUNTED_STARS = sql`(
  select max(stars) from entries where member = scope.member and date = scope.date and variant = played.value
    and stars > 0)`;

const advanceFeeds = (scope: SQL): SQL => {
  const last = sql`(select max(position) from entries where league = leagues.id)`;
  return sql`update leagues set feed_end = ${last} where id in (select league from (${scope})) and feed_end < ${last}`;
};

const PERIODS = sql`(values ('%Y-%m-%d'), ('%G-W%V'), ('%Y-%m')) as format`;

/** Selects each score that no longer agrees with its entries, with the stars `before` and its new figures. */
const outdatedScores = (scope: SQL): SQL => sql`
  with dailies as materialized (
    select league, member, date, ${COUNTED_STARS} as stars from (${scope}) as scope, json_each(scope.variants) as played
  ), days as (
    select dailies.league, dailies.member, date,
      coalesce(sum(dailies.stars), 0) - coalesce(scores.stars, 0) as stars,
      count(dailies.stars) - coalesce(scores.wins, 0) as wins
    from dailies left join scores on scores.member = dailies.member and scores.period = date
    group by dailies.member, date
  ), gains as (
    select league, member, strftime(format.column1, date) as period, sum(stars) as stars, sum(wins) as wins
    from days cross join ${PERIODS}
    where stars <> 0 or wins <> 0
    group by member, period
  )
  select gains.league, member, period, coalesce(scores.stars, 0) as before,
    coalesce(scores.stars, 0) + gains.stars as stars, coalesce(scores.wins, 0) + gains.wins as wins
  from gains left join scores using (member, period)`;

const histogramChanges = (scope: SQL): SQL => sql`
  select league || '/' || period as id, iif(side.column1 < 0, before, stars) as key, side.column1 as change
  from (${outdatedScores(scope)}) cross join (values (-1), (1)) as side
  where key > 0`;

const saveScores = (scope: SQL): SQL => sql`
  insert into scores (member, period, league, stars, wins)
  select member, period, league, stars, wins from (${outdatedScores(scope)}) where true
  on conflict do update set stars = excluded.stars, wins = excluded.wins`;

/** What follows once a scope has gained entries. The histograms go first, since they need the old scores. */
const afterEntering = (scope: SQL): SQL[] => [
  advanceFeeds(scope),
  shiftCounts(standings, histogramChanges(scope)),
  saveScores(scope),
];

/** Enters each daily's best win, unless an entry has as many stars already. */
const enterBestWins = (scope: SQL): SQL => sql`
  insert into entries (league, position, member, win, date, variant, stars)
  select league, feed_end + row_number() over (partition by league order by wins.serial),
    member, wins.id, wins.date, wins.variant, ${STARS}
  from (${scope}) as scope
  cross join json_each(scope.variants) as played
  cross join wins on wins.serial = ${finestWin(sql`scope.player`, sql`played.value || '/' || scope.date`)}
  where ${STARS} > coalesce(${COUNTED_STARS}, 0)`;

/** Gives their stars back to the entries of withdrawn wins that are on file again. */
const restoreEntries = (scope: SQL): SQL => sql`
  update entries set stars = (select ${STARS} from wins where id = entries.win)
  where (league, position) in (
    select entries.league, position from (${scope}) as scope
    cross join json_each(scope.variants) as played
    cross join entries on entries.member = scope.member and entries.date = scope.date
      and entries.variant = played.value and entries.stars = 0
    cross join wins on wins.id = entries.win)`;

/** Counts a win that has just been stored, in each of its player's leagues. */
export function countWin(win: CountedWin, held: SQL): SQL[] {
  const scope = leaguesOfWin(win, held);
  // The feed's readers wait for a withdrawn win only while its daily is open.
  const hasPlace = sql`wins.date >= ${win.firstOpen} and exists (select 1 from entries
    where member = scope.member and date = wins.date and variant = wins.variant and stars = 0 and win = wins.id)`;
  const enter = sql`
    insert into entries (league, position, member, win, date, variant, stars)
    select league, feed_end + 1, member, wins.id, wins.date, wins.variant, ${STARS}
    from (${scope}) as scope cross join wins on wins.id = ${win.id} where not (${hasPlace})`;
  const stillOpen = leaguesOfWin(win, sql`${held} and ${win.date} >= ${win.firstOpen}`);
  return [enter, restoreEntries(stillOpen), ...afterEntering(scope)];
}

/** Counts what a new member had won before. */
export const countEarlierWins = (scope: SQL): SQL[] => [
  restoreEntries(scope),
  enterBestWins(scope),
  ...afterEntering(scope),
];

/** Selects each `member` and `date` that some wins may have counted for. */
const daysOf = (removed: SQL): SQL => sql`(
  select members.id as member, day.date from (select distinct player, date from ${removed} where date is not null) as day
  cross join members on members.player = day.player) as day`;

/** Takes wins that have just been deleted out of every league. `removed` is a table of `id`, `player` and `date`. */
export function uncountWins(removed: SQL, forGood: SQL): SQL[] {
  // A day that has begun to expire has lost its score, and what it gave its month stays as it is.
  const isScored = sql`exists (select 1 from scores where member = members.id and period = day.date)`;
  const scope = membersOn(sql`select distinct player, date from ${removed}`, isScored);
  const isRemoved = sql`(league, position) in (
    select league, position from ${daysOf(removed)} cross join entries using (member, date)
    where win in (select id from ${removed}))`;
  return [
    sql`delete from entries where ${forGood} and ${isRemoved}`,
    sql`update entries set stars = 0 where not ${forGood} and ${isRemoved}`,
    enterBestWins(scope),
    advanceFeeds(scope),
    ...dropCounts(standings, histogramChanges(scope)),
    saveScores(scope),
    sql`delete from scores where stars = 0
      and (member, period) in (select member, strftime(format.column1, date) from (${scope}) cross join ${PERIODS})`,
  ];
}

/** Deletes the entries of wins that have expired, with their days' scores and those of weeks that have no more. */
export const expireEntries = (removed: SQL): SQL[] => [
  sql`delete from entries where (league, position) in (
    select league, position from ${daysOf(removed)}
    cross join entries on entries.member = day.member and entries.date <= day.date
    where win in (select id from ${removed}) or stars = 0)`,
  ...deleteScores(sql`
    select member, date from ${daysOf(removed)}
    union all
    select member, strftime('%G-W%V', date) from ${daysOf(removed)}
    where not exists (select 1 from entries where member = day.member and stars > 0
      and date between date(day.date, '-6 days', 'weekday 1') and date(day.date, 'weekday 0'))`),
];

/** Takes scores out of their standings. `keys` selects a member and a period for each. */
export function deleteScores(keys: SQL): SQL[] {
  const chosen = sql`scores where (member, period) in (select * from (${keys}))`;
  return [
    ...dropCounts(
      standings,
      sql`select league || '/' || period as id, stars as key, -1 as change from ${chosen}`,
    ),
    sql`delete from ${chosen}`,
  ];
}
