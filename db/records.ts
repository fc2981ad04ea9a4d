import { and, between, eq, gt, type SQL, sql } from "drizzle-orm";
import type { Variant } from "../engine/index.js";
import { starsOf } from "../engine/stars.js";
import { compileBatch, type Slots } from "./batch.js";
import type { Difficulty } from "./library.js";
import { query } from "./query.js";
import { dailies, deals, numbers, wins } from "./schema.js";
import { adjustedByGroup, listed } from "./sql.js";
import { finestWin, STARS, type Stars } from "./stars.js";

/** Takes wins that are about to be deleted out of their players' records. */
export const takeOutOfRecords = (condition: SQL): SQL => sql`
  update records set wins = rest.wins, wins_by_date = rest.wins_by_date
  from (
    select player, variant, records.wins + sum(change) as wins, ${adjustedByGroup(sql`wins_by_date`)} as wins_by_date
    from (select player, variant, date as key, -count(*) as change from wins where ${condition} group by 1, 2, 3)
    cross join records using (player, variant)
    group by player, variant) as rest
  where records.player = rest.player and records.variant = rest.variant`;

/** The stars of a player's best win on a board; null if they have none. */
const starsOn = (player: SQL, board: SQL): SQL<Stars | null> =>
  sql`(select ${STARS} from wins where serial = ${finestWin(player, board)})`;

type Month = { player: string; variant: Variant; first: string; last: string };

const readMonth = compileBatch((db, { player, variant, first, last }: Slots<Month>) => ({
  reads: [
    db
      .select({
        date: dailies.date,
        onTime: starsOn(player, sql`dailies.variant || '/' || dailies.date`).as("on_time"),
        otherwise: starsOn(player, sql`dailies.variant || '/' || dailies.seed`).as("otherwise"),
      })
      .from(dailies)
      .where(and(eq(dailies.variant, variant), between(dailies.date, first, last)))
      .orderBy(dailies.date),
  ],
}));

/** The dailies between two opened dates that a player has won, while they were open or at another time. */
export const listWonDailies = query(
  async (db, month: Month): Promise<{ date: string; onTime: boolean; stars: Stars }[]> => {
    const [days] = await readMonth(db, month);
    return days.flatMap(({ date, onTime, otherwise }) => {
      const stars = (onTime ?? 0) > (otherwise ?? 0) ? onTime : otherwise;
      return stars === null ? [] : [{ date, onTime: onTime !== null, stars }];
    });
  },
);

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
      .limit(limit)
      .as("page");
    const won = await db
      .select({
        number: page.number,
        moveCount: wins.moveCount,
        assisted: wins.assisted,
        target: deals.target,
      })
      .from(page)
      .innerJoin(wins, eq(wins.serial, finestWin(sql`${player}`, sql`${variant} || '/' || page.seed`)))
      .leftJoin(deals, and(eq(deals.variant, wins.variant), eq(deals.seed, wins.seed)))
      .orderBy(page.number);
    return won.map((win) => ({
      number: win.number,
      stars: starsOf(win),
      moveCount: win.moveCount,
      target: win.target,
    }));
  },
);
