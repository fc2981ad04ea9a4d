import { fillPlaceholders, type SQL, sql } from "drizzle-orm";
import type { BatchItem, BatchResponse } from "drizzle-orm/batch";
import { drizzle } from "drizzle-orm/d1";
import type { PreparedQueryConfig, SQLitePreparedQuery } from "drizzle-orm/sqlite-core";
import type { Database } from "./query.js";

export type Statement = BatchItem<"sqlite"> & { prepare(): SQLitePreparedQuery<PreparedQueryConfig> };

/** A placeholder for each value. */
export type Slots<Values> = { [Name in keyof Values]: SQL<Values[Name]> };

/** Only for writing SQL; it reaches no database. */
const offline: Database = drizzle({ prepare: () => null } as unknown as D1Database);

/**
 * Writes a batch's SQL once, at start-up: doing so for each win would take most of a request's 10 ms.
 * The function that it returns runs the writes and then the reads, atomically, and gives what the reads found.
 * @example
 * const rename = compileBatch((db, { name }: Slots<{ name: string }>) => ({
 *   writes: [db.update(players).set({ name })],
 *   reads: [db.select().from(players)],
 * }));
 * const [renamed] = await rename(db, { name: "Ada" });
 */
export function compileBatch<Values extends object, const Reads extends readonly [Statement, ...Statement[]]>(
  write: (db: Database, slots: Slots<Values>) => { writes: Statement[]; reads: Reads },
): (db: Database, values: Values) => Promise<BatchResponse<Reads>> {
  const slots = new Proxy({} as Slots<Values>, { get: (_, name: string) => sql`${sql.placeholder(name)}` });
  const { writes, reads } = write(offline, slots);
  const prepared = [...writes, ...reads].map((statement) => statement.prepare());

  return async ({ $client: d1 }, values) => {
    const statements = prepared.map((statement) => {
      const query = statement.getQuery();
      return d1.prepare(query.sql).bind(...fillPlaceholders(query.params, values as Record<string, unknown>));
    });
    const results = await d1.batch(statements);
    return results
      .map((result, index) => prepared[index].mapResult(result, true))
      .slice(writes.length) as BatchResponse<Reads>;
  };
}
