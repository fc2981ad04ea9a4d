// A histogram says how many players have each move count, or how many members each number of stars.
// One that counts nobody has no row.
import { type SQL, sql } from "drizzle-orm";
import type { boards, standings, Tally } from "./schema.js";
import { adjustedByGroup } from "./sql.js";

type Histograms = typeof boards | typeof standings;

/** `changes` selects an `id`, a `key` and a `change` of 1 or -1. This selects the histograms that they lead to. */
const changed = (table: Histograms, changes: SQL): SQL => sql`
  select id, ${adjustedByGroup(sql`histogram`)} as histogram
  from (select id, key, sum(change) as change from (${changes}) group by id, key)
  left join ${table} using (id)
  group by id`;

/** Makes changes that leave no histogram empty, with one write for each histogram however many they are. */
export const shiftCounts = (table: Histograms, changes: SQL): SQL => sql`
  insert into ${table} (id, histogram) select * from (${changed(table, changes)}) where histogram <> '{}'
  on conflict do update set histogram = excluded.histogram`;

/** Makes changes that may leave histograms empty. Those go first, or each would be written twice. */
export const dropCounts = (table: Histograms, changes: SQL): SQL[] => [
  sql`delete from ${table} where id in (select id from (${changed(table, changes)}) where histogram = '{}')`,
  shiftCounts(table, changes),
];

/** A histogram's running totals, so that a whole page of ranks costs one pass over it. */
export class Counts {
  readonly total: number;
  /** For each key up to the highest, how many are counted below it. */
  private readonly running: number[] = [];

  constructor(histogram: Tally) {
    let total = 0;
    // Whole-number keys come in rising order.
    for (const key in histogram) {
      while (this.running.length <= Number(key)) this.running.push(total);
      total += histogram[key];
    }
    this.total = total;
  }

  below(key: number): number {
    return this.running[key] ?? this.total;
  }

  above(key: number): number {
    return this.total - this.below(key + 1);
  }
}
