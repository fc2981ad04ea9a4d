import { getTableColumns, is, SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { BatchItem, BatchResponse } from "drizzle-orm/batch";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import type { Database } from "./query.js";

export type Statement = BatchItem<"sqlite">;

type Row<Table extends SQLiteTable> = {
  [Key in keyof Table["$inferSelect"]]: Table["$inferSelect"][Key] | SQL;
};

/**
 * The source of an insert that happens only if a condition holds. A batch cannot branch, so its
 * statements carry their conditions with them.
 * @example db.insert(players).select(rowIf(players, { id, name }, ticket.held))
 */
export function rowIf<Table extends SQLiteTable>(
  table: Table,
  row: Row<Table>,
  condition: SQL | undefined,
): SQL {
  const values = Object.entries(getTableColumns<SQLiteTable>(table)).map(([key, column]) => {
    const value = row[key as keyof Row<Table>];
    return is(value, SQL) ? value : sql.param(value, column);
  });
  return sql`select ${sql.join(values, sql`, `)} where ${condition}`;
}

/** A tally with one count changed. A count that falls to zero leaves it. */
export function adjusted(tally: SQLiteColumn, key: string | SQLWrapper, change: 1 | -1): SQL {
  const name = sql`cast(${key} as text)`;
  const count = sql`coalesce(json_extract(${tally}, '$."' || ${name} || '"'), 0)`;
  return sql`json_patch(${tally}, json_object(${name}, nullif(${count} + ${sql.raw(String(change))}, 0)))`;
}

/** Runs any number of writes and then some reads, all in one atomic batch. Returns what the reads found. */
export async function writeThenRead<const Reads extends readonly [Statement, ...Statement[]]>(
  db: Database,
  writes: readonly [Statement, ...Statement[]],
  reads: Reads,
): Promise<BatchResponse<Reads>> {
  const results = await db.batch([...writes, ...reads]);
  return results.slice(writes.length) as BatchResponse<Reads>;
}
