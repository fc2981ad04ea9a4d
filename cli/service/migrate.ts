import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../paths.js";
import type { LocalD1 } from "./local-d1.js";

const MIGRATIONS = join(PACKAGE_ROOT, "migrations");

/** Wrangler's own table, so that either can carry on where the other stopped. */
const CREATE_JOURNAL = `create table if not exists d1_migrations (
  id integer primary key autoincrement, name text unique, applied_at timestamp default current_timestamp not null)`;

/** Applies those of the first `count` migrations that the database lacks, each in one transaction. Returns the rows written. */
export async function migrate(d1: LocalD1, count = Infinity): Promise<number> {
  await d1.prepare(CREATE_JOURNAL).run();
  const applied = (await d1.prepare("select name from d1_migrations").raw<[string]>()).flat();
  const known = readdirSync(MIGRATIONS)
    .filter((name) => name.endsWith(".sql"))
    .sort();

  const unknown = applied.find((name) => !known.includes(name));
  if (unknown) throw new Error(`its migration ${unknown} is from a later release, or from another program`);

  let written = 0;
  for (const name of known.slice(0, count).filter((name) => !applied.includes(name))) {
    const statements = readFileSync(join(MIGRATIONS, name), "utf8").split("--> statement-breakpoint");
    const results = await d1.batch([
      ...statements.map((statement) => d1.prepare(statement)),
      d1.prepare("insert into d1_migrations (name) values (?)").bind(name),
    ]);
    for (const { meta } of results) written += meta.rows_written;
  }
  return written;
}
