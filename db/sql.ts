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

/**
 * An aggregate: a tally with a whole group of changes made to it. The group's rows have the columns `key` and
 * `change`, and no key twice.
 */
export function adjustedByGroup(tally: SQL): SQL {
  const count = sql`coalesce(json_extract(${tally}, '$."' || key || '"'), 0) + change`;
  const patch = sql`json_group_object(cast(key as text), nullif(max(${count}, 0), 0)) filter (where key is not null)`;
  return sql`json_patch(coalesce(${tally}, '{}'), ${patch})`;
}

/** The values of a list that was bound as JSON, which gets round D1's limit of 100 parameters. */
export const listed = (json: SQL): SQL => sql`(select value from json_each(${json}))`;

/** Whether a key begins with `prefix` and a slash, written as a range so that an index can find it. */
export const isUnder = (key: SQLWrapper, prefix: SQL): SQL =>
  sql`${key} > ${prefix} || '/' and ${key} < ${prefix} || '0'`;

/** The UTC month of a moment, as in "2026-12". */
export const monthOf = (moment: SQL): SQL => sql`strftime('%Y-%m', ${moment} / 1000, 'unixepoch')`;
