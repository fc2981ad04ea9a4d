import { inArray, type SQL, sql } from "drizzle-orm";
import type { Database } from "./query.js";
import { tombstones } from "./schema.js";
import { listed } from "./sql.js";

/** Selects those of some tombstones that are on file. Their ids are a JSON list. */
export const selectTombstones = (db: Database, ids: SQL) =>
  db
    .select()
    .from(tombstones)
    .where(inArray(tombstones.id, listed(ids)));

export const bury = (ids: SQL): SQL =>
  sql`insert or ignore into ${tombstones} (id) select value from json_each(${ids})`;
