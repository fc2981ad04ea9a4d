import { and, between, eq, gt, gte, inArray, notExists, type SQL, sql } from "drizzle-orm";
import { VARIANTS, type Variant } from "../engine/index.js";
import { charge } from "./charges.js";
import type { DealStatus, Difficulty } from "./library.js";
import { type Database, query } from "./query.js";
import { dailies, deals, libraries, numbers } from "./schema.js";
import { rowIf } from "./sql.js";

export interface StoredDeal {
  variant: Variant;
  seed: number;
  number: number | null;
  date: string | null;
  status: DealStatus;
  par: number | null;
  target: number | null;
  difficulty: Difficulty | null;
}

export type ProvenDeal = StoredDeal & { solution: string | null };

export type LibrarySummary = typeof libraries.$inferSelect;

const NONE = sql<null>`null`;

const dealFields = (
  number: typeof numbers.number | typeof NONE,
  date: typeof dailies.date | typeof NONE,
) => ({
  variant: deals.variant,
  seed: deals.seed,
  number,
  date,
  status: deals.status,
  par: deals.par,
  target: deals.target,
  difficulty: deals.difficulty,
});

const names = (table: typeof numbers | typeof dailies): SQL | undefined =>
  and(eq(table.variant, deals.variant), eq(table.seed, deals.seed));

const selectDailies = (db: Database, variants: readonly Variant[], condition: SQL) =>
  db
    .select(dealFields(NONE, dailies.date))
    .from(dailies)
    .innerJoin(deals, names(dailies))
    .where(and(inArray(dailies.variant, variants), condition))
    .orderBy(dailies.date, dailies.variant);

const selectNumbered = (db: Database, variant: Variant, condition: SQL | undefined) =>
  db
    .select(dealFields(numbers.number, NONE))
    .from(numbers)
    .innerJoin(deals, names(numbers))
    .where(and(eq(numbers.variant, variant), condition))
    .orderBy(numbers.number);

/** All that is on file about a seed, even if it is a daily that has not opened. */
export const findSeed = query(
  (db, variant: Variant, seed: number): Promise<ProvenDeal | undefined> =>
    db
      .select({ ...dealFields(numbers.number, dailies.date), solution: deals.solution })
      .from(deals)
      .leftJoin(numbers, names(numbers))
      .leftJoin(dailies, names(dailies))
      .where(and(eq(deals.variant, variant), eq(deals.seed, seed)))
      .get(),
);

export const findDaily = query(
  (db, variant: Variant, date: string): Promise<StoredDeal | undefined> =>
    selectDailies(db, [variant], eq(dailies.date, date)).get(),
);

export const listDailies = query(
  (db, variants: readonly Variant[], first: string, last: string): Promise<StoredDeal[]> =>
    selectDailies(db, variants, between(dailies.date, first, last)),
);

export const findNumbered = query(
  (db, variant: Variant, number: number): Promise<StoredDeal | undefined> =>
    selectNumbered(db, variant, eq(numbers.number, number)).get(),
);

/** Draws a number up to the highest, which the index gives without a scan. */
export const findRandomNumbered = query((db, variant: Variant): Promise<StoredDeal | undefined> => {
  const highest = sql`(select max(number) from ${numbers} where variant = ${variant})`;
  return selectNumbered(db, variant, gte(numbers.number, sql`${Math.random()} * ${highest}`))
    .limit(1)
    .get();
});

export const listNumbered = query(
  (
    db,
    variant: Variant,
    page: { after: number; limit: number; difficulty?: Difficulty },
  ): Promise<StoredDeal[]> => {
    const matches = page.difficulty && eq(numbers.difficulty, page.difficulty);
    return selectNumbered(db, variant, and(gt(numbers.number, page.after), matches)).limit(page.limit);
  },
);

/** The libraries that hold any deal, in the order of the variants. No other variant is offered. */
export const readLibraries = query(async (db): Promise<LibrarySummary[]> => {
  const loaded = await db.select().from(libraries).where(gt(libraries.tried, 0));
  return VARIANTS.flatMap((variant) => loaded.filter((library) => library.variant === variant));
});

/**
 * Makes a deal its date's daily, unless the date has one by now or the seed is on file already.
 * Returns the date's daily, whichever that is.
 */
export const improviseDaily = query(
  async (db, deal: ProvenDeal & { date: string }, now: number): Promise<StoredDeal | undefined> => {
    const { variant, date, seed } = deal;
    const dateIsFree = notExists(selectDailies(db, [variant], eq(dailies.date, date)));
    const thisDeal = and(eq(deals.variant, variant), eq(deals.seed, seed), eq(deals.improvised, true));
    const seedIsNew = sql`exists (select 1 from ${deals} where ${thisDeal})`;
    const [ofDeal, ofDate, [daily]] = await db.batch([
      db
        .insert(deals)
        .select(rowIf(deals, { ...deal, improvised: true }, dateIsFree))
        .onConflictDoNothing(),
      db
        .insert(dailies)
        .select(rowIf(dailies, { variant, date, seed }, seedIsNew))
        .onConflictDoNothing(),
      selectDailies(db, [variant], eq(dailies.date, date)),
    ]);
    await charge(db.$client, [ofDeal, ofDate], now);
    return daily;
  },
);
