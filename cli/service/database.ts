import { mkdirSync } from "node:fs";
import { type LocalD1, migrate } from "./migrate.js";
import { readSettings, startMiniflare } from "./miniflare.js";

/** Opens the state folder's database, with no Worker in front of it, and migrates it. */
export async function withDatabase<Result>(
  state: string,
  use: (d1: LocalD1) => Promise<Result>,
): Promise<Result> {
  await explainFailure(state, async () => mkdirSync(state, { recursive: true }));
  const { compatibilityDate, d1Databases } = readSettings();
  const miniflare = await startMiniflare(state, {
    compatibilityDate,
    d1Databases,
    modules: true,
    script: "export default {}",
  });
  try {
    const d1 = await miniflare.getD1Database("DB");
    await explainFailure(state, () => migrate(d1));
    return await use(d1);
  } finally {
    await miniflare.dispose();
  }
}

/** Runs statements as one transaction, and returns how many rows D1 counts as written. */
export async function runAll(d1: LocalD1, statements: string[]): Promise<number> {
  const results = await d1.batch(statements.map((statement) => d1.prepare(statement)));
  return results.reduce((sum, { meta }) => sum + meta.rows_written, 0);
}

async function explainFailure(state: string, step: () => Promise<unknown>): Promise<void> {
  try {
    await step();
  } catch (error) {
    throw new Error(`The database in ${state} cannot be used: ${(error as Error).message}`);
  }
}
