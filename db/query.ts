import { type DrizzleD1Database, drizzle } from "drizzle-orm/d1";

export type Database = DrizzleD1Database & { $client: D1Database };

/** D1 has failed, and trying again did not help or was not advisable. A write may or may not have happened. */
export class DatabaseError extends Error {
  override readonly name = "DatabaseError";

  /** By Cloudflare's words, or SQLite's. */
  get isFull(): boolean {
    return /Exceeded maximum DB size|maximum account storage|SQLITE_FULL/.test(this.message);
  }
}

/** What Cloudflare's list of D1 errors says to retry. Overload and time-outs would only get worse. */
const TRANSIENT = [
  "Network connection lost",
  "storage caused object to be reset",
  "reset because its code was updated",
  "transient issue on remote node",
  "Replica disconnected from primary",
  "because client disconnected",
];

const ATTEMPTS = 4;
const FIRST_DELAY_MS = 50;

/**
 * Makes a function that takes the D1 binding and retries transient errors. A failed attempt may have been
 * committed, so `run` must be idempotent, and must do its writing in one batch, which is atomic.
 * @example
 * const countWins = query((db) => db.$count(wins));
 * await countWins(env.DB);
 */
export function query<Args extends unknown[], Result>(
  run: (db: Database, ...args: Args) => PromiseLike<Result>,
): (d1: D1Database, ...args: Args) => Promise<Result> {
  return async (d1, ...args) => {
    for (let attempt = 1; ; attempt++) {
      try {
        return await run(drizzle(d1), ...args);
      } catch (error) {
        const message = rootMessage(error);
        const isTransient = TRANSIENT.some((phrase) => message.includes(phrase));
        if (attempt === ATTEMPTS || !isTransient) throw new DatabaseError(message);
        await backOff(attempt);
      }
    }
  };
}

/** Drizzle's own message lists the parameters, which must stay out of logs; D1's is beneath it. */
function rootMessage(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause ? rootMessage(error.cause) : error.message;
}

function backOff(attempt: number): Promise<void> {
  const delay = FIRST_DELAY_MS * 2 ** (attempt - 1) * (0.5 + Math.random());
  return new Promise((resolve) => setTimeout(resolve, delay));
}
