// A write that may not be refused, or whose size is not known beforehand, takes no ticket. The rows that D1 says
// it wrote are charged to the day's cap afterwards.
import { type SQL, sql } from "drizzle-orm";
import { compileWrites, type Slots, type Write } from "./batch.js";
import { type Database, query } from "./query.js";
import { dayOf } from "./tickets.js";
import { CHARGE } from "./units.js";

const saveCharge = query(
  compileWrites((_, { day, rows }: Slots<{ day: number; rows: number }>): SQL[] => [
    sql`with charge (day, rows) as (select ${day}, ${rows}) ${sql.raw(CHARGE)}`,
  ]),
);

/** The writes have happened, so a charge that fails must not make their request look as if they had not. */
export async function charge(d1: D1Database, results: D1Result[], now: number): Promise<void> {
  const rows = results.reduce((sum, { meta }) => sum + meta.rows_written, 0);
  if (rows > 0) await saveCharge(d1, { day: dayOf(now), rows }).catch(() => {});
}

/** Compiles a batch that is charged. Its function gives how many rows each statement changed. */
export function compileCharged<Values extends object>(
  write: (db: Database, slots: Slots<Values>) => Write[],
): (d1: D1Database, values: Values, now: number) => Promise<number[]> {
  const run = query(compileWrites(write));
  return async (d1, values, now) => {
    const results = await run(d1, values);
    await charge(d1, results, now);
    return results.map(({ meta }) => meta.changes);
  };
}
