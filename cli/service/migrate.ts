import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Miniflare } from "miniflare";
import { PACKAGE_ROOT } from "../paths.js";

export type LocalD1 = Awaited<ReturnType<Miniflare["getD1Database"]>>;

const MIGRATIONS = join(PACKAGE_ROOT, "migrations");

/** Wrangler's own table, so that either can carry on where the other stopped. */
const CREATE_JOURNAL = `create table if not exists d1_migrations (
  id integer primary key autoincrement, name text unique, applied_at timestamp default current_timestamp not null)`;

/** Applies the migrations that the database lacks, each in one transaction. */
export async function migrate(d1: LocalD1): Promise<void> {
  await d1.prepare(CREATE_JOURNAL).run();
  const applied = (await d1.prepare("select name from d1_migrations").raw<[string]>()).flat();
  const known = readdirSync(MIGRATIONS)
    .filter((name) => name.endsWith(".sql"))
    .sort();

  const unknown = applied.find((name) => !known.includes(name));
  if (unknown) throw new Error(`its migration ${unknown} is from a later release, or from another program`);

  for (const name of known.filter((name) => !applied.includes(name))) {
    const statements = readFileSync(join(MIGRATIONS, name), "utf8").split("--> statement-breakpoint");
    await d1.batch([
      ...statements.map((statement) => d1.prepare(statement)),
      d1.prepare("insert into d1_migrations (name) values (?)").bind(name),
    ]);
  }
}
