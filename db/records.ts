import { and, eq, gt, type SQL, sql } from "drizzle-orm";
import { daysBetween } from "../engine/calendar.js";
import { VARIANTS, type Variant } from "../engine/index.js";
import { starsOf } from "../engine/stars.js";
import { compileBatch, type Slots } from "./batch.js";
import type { Difficulty } from "./library.js";
import { query } from "./query.js";
import { numbers, wins } from "./schema.js";
import { adjustedByGroup, listed } from "./sql.js";
import { bestGrade, finestWin, readGrade, STARS, type Stars } from "./stars.js";

/** Takes wins that are about to be deleted out of their players' records. */
export const takeOutOfRecords = (condition: SQL): SQL => sql`
  update records set wins = rest.wins, wins_by_date = rest.wins_by_date
  from (
    select player, variant, records.wins + sum(change) as wins, ${adjustedByGroup(sql`wins_by_date`)} as wins_by_date
    from (select player, variant, date as key, -count(*) as change from wins where ${condition} group by 1, 2, 3)
    cross join records using (player, variant)
    group by player, variant) as rest
  where records.player = rest.player and records.variant = rest.variant`;

/** Selects the target of a deal in the variant of a row of `records`. */
const targetOf = (seed: SQL) =>
  sql<number | null>`(select target from deals where variant = records.variant and seed = ${seed})`.as(
    "target",
  );

/** A `variant` of null means all. */
type Month = { player: string; variant: Variant | null; first: string; last: string };

const readMonth = compileBatch((db, { player, variant, first, last }: Slots<Month>) => ({
  reads: [
    db
      .select({
        variant: sql<Variant>`records.variant`.as("variant"),
        date: sql<string>`dailies.date`.as("date"),
        onTime: bestGrade(sql`dailies.date`).as("on_time"),
        otherwise: bestGrade(sql`dailies.seed`).as("otherwise"),
        target: targetOf(sql`dailies.seed`),
      })
      .from(sql`records cross join dailies using (variant)`)
      .where(
        sql`player = ${player} and coalesce(records.variant = ${variant}, true) and date between ${first} and ${last}
          and coalesce(on_time, otherwise) is not null`,
      ),
  ],
}));

export interface WonDaily {
  variant: Variant;
  date: string;
  onTime: boolean;
  stars: Stars;
}

/** The dailies between two opened dates that a player has won, while they were open or at another time. */
export const listWonDailies = query(async (db, month: Month): Promise<WonDaily[]> => {
  const [days] = await readMonth(db, month);
  return days
    .map(({ variant, date, onTime, otherwise, target }) => {
      const best = readGrade(Math.min(onTime ?? Infinity, otherwise ?? Infinity));
      return { variant, date, onTime: onTime !== null, stars: starsOf({ ...best, target }) };
    })
    .sort((a, b) => daysBetween(b.date, a.date) || VARIANTS.indexOf(a.variant) - VARIANTS.indexOf(b.variant));
});

const readBoards = compileBatch((db, { player, boards }: Slots<{ player: string; boards: string }>) => ({
  reads: [
    db
      .select({ variant: wins.variant, date: sql<string>`date`, stars: STARS.as("stars") })
      .from(wins)
      .where(sql`serial in (select ${finestWin(player, sql`value`)} from ${listed(boards)})`)
      .orderBy(wins.date, wins.variant),
  ],
}));

/** A player's stars on those of some dates' boards on which they have a win. */
export const listStars = query(
  async (
    db,
    player: string,
    boards: string[],
  ): Promise<{ variant: Variant; date: string; stars: Stars }[]> =>
    boards.length === 0 ? [] : (await readBoards(db, { player, boards: JSON.stringify(boards) }))[0],
);

/** The deals on one page of the library that a player has won, each with its best win's figures. */
export const listWonDeals = query(
  async (
    db,
    player: string,
    variant: Variant,
    { after, limit, difficulty }: { after: number; limit: number; difficulty?: Difficulty },
  ) => {
    const page = db
      .select({ number: numbers.number, seed: numbers.seed })
      .from(numbers)
      .where(
        and(
          eq(numbers.variant, variant),
          gt(numbers.number, after),
          difficulty && eq(numbers.difficulty, difficulty),
        ),
      )
      .orderBy(numbers.number)
      .limit(limit);
    const won = await db
      .select({
        number: sql<number>`page.number`.as("number"),
        grade: sql<number>`${bestGrade(sql`page.seed`)}`.as("grade"),
        target: targetOf(sql`page.seed`),
      })
      .from(sql`records cross join ${page} as page`)
      .where(sql`player = ${player} and records.variant = ${variant} and grade is not null`)
      .orderBy(sql`page.number`);
    return won.map(({ number, grade, target }) => {
      const best = readGrade(grade);
      return { number, stars: starsOf({ ...best, target }), moveCount: best.moveCount, target };
    });
  },
);
