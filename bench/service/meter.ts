/** One trip to the database: a statement, or a batch of them. */
export type Trip = () => Promise<D1Result[]>;

export interface Cost {
  trips: number;
  read: number;
  written: number;
}

/** The real database, with every trip to it passing through `around`. */
export function intercept(d1: D1Database, around: (trip: Trip) => Promise<D1Result[]>): D1Database {
  const send = (statements: D1PreparedStatement[]) => around(() => d1.batch(statements));
  const wrap = (real: D1PreparedStatement) => {
    const all = async () => (await send([real]))[0];
    // D1's own raw() keeps its counts to itself.
    const raw = async () => (await all()).results.map((row) => Object.values(row as object));
    return { real, all, raw, run: all, bind: (...values: unknown[]) => wrap(real.bind(...values)) };
  };
  const intercepted = {
    prepare: (sql: string) => wrap(d1.prepare(sql)),
    batch: (statements: ReturnType<typeof wrap>[]) => send(statements.map(({ real }) => real)),
  };
  return intercepted as unknown as D1Database;
}

/** Adds a trip to a cost, and hands its results on. */
export function tally(cost: Cost, results: D1Result[]): D1Result[] {
  cost.trips++;
  for (const { meta } of results) {
    cost.read += meta.rows_read;
    cost.written += meta.rows_written;
  }
  return results;
}

/** What D1 itself counts while `work` uses the database that it is given. */
export async function costOf(d1: D1Database, work: (metered: D1Database) => Promise<unknown>): Promise<Cost> {
  const cost = { trips: 0, read: 0, written: 0 };
  await work(intercept(d1, async (trip) => tally(cost, await trip())));
  return cost;
}
