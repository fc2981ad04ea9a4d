// Loading is plain SQL text, because a deployed database can take this much data only as a file. Every
// conflict is settled inside the statements, so a load is safe beside a running Worker, and safe to repeat.
import { VARIANTS, type Variant } from "../engine/index.js";
import { type LibraryDeal, parOf } from "./library.js";
import { CHARGE } from "./units.js";

export interface LoadOptions {
  /** Whether the library's dailies replace those on file for dates that have not opened. */
  replaceUnopened: boolean;
  /** Whether its rows count against the day's cap, as they must where D1 has a daily quota. */
  charged?: boolean;
}

type Value = string | number | null;

/** D1 takes statements of up to 100 KB. */
const MAX_VALUES_LENGTH = 90_000;

/** A date opens in UTC+14. The extra minutes allow for a Worker whose clock is ahead of the database's. */
const LATEST_OPENED = "date('now', '+14 hours', '+5 minutes')";

/** The statements that load a library. They must run as one transaction, in this order. */
export function loadStatements(
  library: Record<Variant, readonly LibraryDeal[]>,
  options: LoadOptions,
): string[] {
  /** `rows` is how many D1 writes for each change: one for the table, and one for each of its indexes. */
  const costing = (rows: number, statements: string[]): string[] =>
    options.charged ? statements.flatMap((each) => [each, chargeOf(`${rows} * changes()`)]) : statements;

  const load = VARIANTS.flatMap((variant) => {
    const deals = library[variant];
    const numbered = deals.filter((deal) => deal.number !== null);
    const dated = deals.filter((deal) => deal.date !== null).map((deal) => [variant, deal.date, deal.seed]);
    return [
      ...costing(1, valueLists(deals.map((deal) => dealRow(variant, deal))).map(addDeals)),
      ...costing(3, valueLists(numbered.map((deal) => [variant, deal.number, deal.seed])).map(addNumbers)),
      // A replacement may also delete the date's old row, and the seed's.
      ...costing(4, options.replaceUnopened ? valueLists(dated).map(replaceDailies) : []),
      ...costing(2, valueLists(dated).map(addDailies)),
      ...costing(1, [summarise(literal(variant))]),
    ];
  });
  return options.charged ? [chargeOf(UNCHARGED_MIGRATIONS), ...load] : load;
}

const TODAY = "cast(strftime('%s', 'now') as integer) / 86400";

const chargeOf = (rows: string): string => `with charge (day, rows) as (select ${TODAY}, ${rows}) ${CHARGE}`;

const LIBRARY_ROWS =
  "(select count(*) from deals) + 3 * (select count(*) from numbers) + 2 * (select count(*) from dailies)";

const ifMigratedToday = (name: string, rows: string): string =>
  `iif(exists (select 1 from d1_migrations where name = '${name}' and date(applied_at) = date('now')), ${rows}, 0)`;

/** One migration gave deals their targets, and the next wrote the whole library again. The first charge pays for both. */
const UNCHARGED_MIGRATIONS = `(not exists (select 1 from usage where loose_rows)) * (
  ${ifMigratedToday("0001_leagues.sql", "(select count(target) from deals)")}
  + ${ifMigratedToday("0002_upkeep.sql", LIBRARY_ROWS)})`;

const dealRow = (variant: Variant, deal: LibraryDeal): Value[] => [
  variant,
  deal.seed,
  deal.status,
  parOf(deal),
  deal.difficulty,
  deal.solution,
  deal.target,
];

/** A deal on file changes only to be decided, if the solver had given up on it, or to gain a target. */
const addDeals = (values: string): string => `
  insert into deals (variant, seed, status, par, difficulty, solution, target) values ${values}
  on conflict do update
  set status = iif(deals.status = 'unchecked', excluded.status, deals.status),
    par = coalesce(deals.par, excluded.par),
    difficulty = coalesce(deals.difficulty, excluded.difficulty),
    solution = coalesce(deals.solution, excluded.solution),
    target = max(excluded.target, coalesce(deals.par, 0))
  where not deals.improvised and (
    deals.status = 'unchecked' and excluded.status <> 'unchecked'
    or deals.status = 'winnable' and deals.target is null and excluded.target is not null)`;

/** The rows of `values` (variant, name, seed) whose seed is proven and has no name in the table `other`. */
const nameable = (values: string, other: "numbers" | "dailies"): string => `
  from (values ${values}) as named
  cross join deals on deals.variant = named.column1 and deals.seed = named.column3
  where deals.status = 'winnable'
    and not exists (select 1 from ${other} where variant = deals.variant and seed = deals.seed)`;

const addNumbers = (values: string): string => `
  insert or ignore into numbers (variant, number, seed, difficulty)
  select deals.variant, named.column2, deals.seed, deals.difficulty ${nameable(values, "dailies")}`;

const addDailies = (values: string): string => `
  insert or ignore into dailies (variant, date, seed)
  select deals.variant, named.column2, deals.seed ${nameable(values, "numbers")}`;

/** A seed may move here from another unopened date, but not from an opened one. */
const replaceDailies = (values: string): string => `
  insert or replace into dailies (variant, date, seed)
  select deals.variant, named.column2, deals.seed ${nameable(values, "numbers")}
    and named.column2 > ${LATEST_OPENED}
    and not exists (
      select 1 from dailies where variant = deals.variant and seed = deals.seed
        and (date = named.column2 or date <= ${LATEST_OPENED}))`;

/** Dates in an unbroken stretch all lie the same number of days ahead of their place in the list. */
const stretches = (variant: string): string => `
  select min(date) as first, max(date) as last
  from (select date, julianday(date) - row_number() over (order by date) as stretch from dailies where variant = ${variant})
  group by stretch order by first`;

const summarise = (variant: string): string => `
  insert into libraries (variant, numbered, schedule, won, unwinnable, tried)
  select ${variant},
    (select json_group_object(difficulty, total)
      from (select difficulty, count(*) as total from numbers where variant = ${variant} group by difficulty)),
    (select json_group_array(json_object('first', first, 'last', last)) from (${stretches(variant)})),
    count(*) filter (where status = 'winnable'), count(*) filter (where status = 'unwinnable'), count(*)
  from deals where variant = ${variant} and not improvised
  on conflict do update
  set (numbered, schedule, won, unwinnable, tried) =
    (excluded.numbered, excluded.schedule, excluded.won, excluded.unwinnable, excluded.tried)
  where (numbered, schedule, won, unwinnable, tried) <>
    (excluded.numbered, excluded.schedule, excluded.won, excluded.unwinnable, excluded.tried)`;

/** Writes rows as lists such as `(1, 'a'), (2, 'b')`, each short enough for one statement. */
function valueLists(rows: readonly Value[][]): string[] {
  const lists: string[] = [];
  for (const row of rows) {
    const tuple = `(${row.map(literal).join(", ")})`;
    const last = lists.length - 1;
    if (last >= 0 && lists[last].length + tuple.length < MAX_VALUES_LENGTH) lists[last] += `, ${tuple}`;
    else lists.push(tuple);
  }
  return lists;
}

function literal(value: Value): string {
  return typeof value === "string" ? `'${value.replaceAll("'", "''")}'` : String(value);
}
