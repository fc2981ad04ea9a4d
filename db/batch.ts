import { fillPlaceholders, is, type Query, SQL, sql } from "drizzle-orm";
import type { BatchItem, BatchResponse } from "drizzle-orm/batch";
import { drizzle } from "drizzle-orm/d1";
import {
  type PreparedQueryConfig,
  SQLiteAsyncDialect,
  type SQLitePreparedQuery,
} from "drizzle-orm/sqlite-core";
import type { Database } from "./query.js";

export type Statement = BatchItem<"sqlite"> & { prepare(): SQLitePreparedQuery<PreparedQueryConfig> };

/** A write that works on whole sets of rows is plain SQL, which reads better than the builder's version. */
export type Write = Statement | SQL;

/** A placeholder for each value. */
export type Slots<Values> = { [Name in keyof Values]: SQL<Values[Name]> };

/** The slot `limit`, in the form that Drizzle's `limit()` takes. */
export const LIMIT = sql.placeholder("limit");

/** Only for writing SQL; it reaches no database. */
const offline: Database = drizzle({ prepare: () => null } as unknown as D1Database);

const slotsOf = <Values>(): Slots<Values> =>
  new Proxy({} as Slots<Values> & object, { get: (_, name: string) => sql`${sql.placeholder(name)}` });

const queryOf = (write: Write): Query =>
  is(write, SQL) ? new SQLiteAsyncDialect().sqlToQuery(write) : write.prepare().getQuery();

const send = ({ $client: d1 }: Database, queries: Query[], values: object): Promise<D1Result[]> =>
  d1.batch(
    queries.map((query) =>
      d1.prepare(query.sql).bind(...fillPlaceholders(query.params, values as Record<string, unknown>)),
    ),
  );

/** Makes a value when it is first asked for. */
function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

/**
 * Writes a batch's SQL once: doing so for each win would take most of a request's 10 ms.
 * The function that it returns runs the writes and then the reads, atomically, and gives what the reads found.
 * @example
 * const rename = compileBatch((db, { name }: Slots<{ name: string }>) => ({
 *   writes: [db.update(players).set({ name })],
 *   reads: [db.select().from(players)],
 * }));
 * const [renamed] = await rename(db, { name: "Ada" });
 */
export function compileBatch<Values extends object, const Reads extends readonly [Statement, ...Statement[]]>(
  write: (db: Database, slots: Slots<Values>) => { writes?: Write[]; reads: Reads },
): (db: Database, values: Values) => Promise<BatchResponse<Reads>> {
  const compiled = once(() => {
    const { writes = [], reads } = write(offline, slotsOf());
    const prepared = reads.map((statement) => statement.prepare());
    return { prepared, queries: [...writes.map(queryOf), ...prepared.map((read) => read.getQuery())] };
  });

  return async (db, values) => {
    const { prepared, queries } = compiled();
    const results = (await send(db, queries, values)).slice(-prepared.length);
    return results.map((result, index) => prepared[index].mapResult(result, true)) as BatchResponse<Reads>;
  };
}

/** Like {@link compileBatch} for writes alone. Its function gives D1's account of each statement. */
export function compileWrites<Values extends object>(
  write: (db: Database, slots: Slots<Values>) => Write[],
): (db: Database, values: Values) => Promise<D1Result[]> {
  const queries = once(() => write(offline, slotsOf()).map(queryOf));
  return (db, values) => send(db, queries(), values);
}
