import { getTableColumns, is, SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";

type Row<Table extends SQLiteTable> = {
  [Key in keyof Table["$inferSelect"]]: Table["$inferSelect"][Key] | SQL;
};

/**
 * The source of an insert that happens only if a condition holds. A batch cannot branch, so its
 * statements carry their conditions with them.
 * @example db.insert(players).select(rowIf(players, { id, name }, held))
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

export const EMPTY_TALLY: SQL = sql`'{}'`;

/** A tally with one count changed. A count that falls to zero leaves it, and a null key changes nothing. */
export function adjusted(tally: SQLiteColumn | SQL, key: string | null | SQLWrapper, change: 1 | -1): SQL {
  const name = sql`cast(${key} as text)`;
  const count = sql`coalesce(json_extract(${tally}, '$."' || ${name} || '"'), 0)`;
  const patch = sql`json_object(${name}, nullif(${count} + ${sql.raw(String(change))}, 0))`;
  return sql`iif(${key} is null, ${tally}, json_patch(${tally}, ${patch}))`;
}
