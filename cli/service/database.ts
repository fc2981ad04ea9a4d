import { accessSync, constants, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import type { Miniflare } from "miniflare";
import { unusableDatabase } from "./faults.js";
import { BATCH_RUNNER, type LocalD1, localD1 } from "./local-d1.js";
import { migrate } from "./migrate.js";
import { importMiniflare, readSettings, startMiniflare } from "./miniflare.js";

/** Opens the state folder's database, with no Worker in front of it, and checks and migrates it. */
export async function withDatabase<Result>(
  state: string,
  use: (d1: LocalD1) => Promise<Result>,
  migrations?: number,
): Promise<Result> {
  // Apart, since its absence is no fault of the database.
  await importMiniflare();
  const { compatibilityDate, d1Databases } = readSettings();
  let workerdOutput = "";
  let miniflare: Miniflare | undefined;
  try {
    requireWritable(state);
    miniflare = await startMiniflare(state, {
      compatibilityDate,
      d1Databases,
      modules: true,
      script: BATCH_RUNNER,
      handleRuntimeStdio(stdout: Readable, stderr: Readable) {
        stdout.resume();
        stderr.on("data", (chunk) => {
          workerdOutput += chunk;
        });
      },
    });
    const d1 = localD1(miniflare);
    await requireSound(d1);
    await migrate(d1, migrations);
    return await use(d1);
  } catch (error) {
    throw unusableDatabase(state, error, workerdOutput);
  } finally {
    await miniflare?.dispose();
  }
}

/** Runs statements as one transaction, and returns how many rows D1 counts as written. */
export async function runAll(d1: LocalD1, statements: string[]): Promise<number> {
  const results = await d1.batch(statements.map((statement) => d1.prepare(statement)));
  return results.reduce((sum, { meta }) => sum + meta.rows_written, 0);
}

/** A database that is up to date needs no write to start, so it would be the first win that failed. */
function requireWritable(state: string): void {
  const folder = join(state, "v3", "d1");
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    accessSync(join(folder, name), constants.R_OK | constants.W_OK);
  }
}

async function requireSound(d1: LocalD1): Promise<void> {
  const [[verdict]] = await d1.prepare("pragma quick_check").raw();
  if (verdict !== "ok") throw new Error(`SQLITE_CORRUPT: ${verdict}`);
}
