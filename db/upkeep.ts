// The service has no scheduled job, and what is to be cleared away may be more than a day can write. So it goes in
// small steps, one after each request that writes. Every step is charged to the day's cap.
import { eq, sql } from "drizzle-orm";
import { compileBatch, type Slots } from "./batch.js";
import { expireSome } from "./expiry.js";
import { clearLeftover } from "./expulsions.js";
import { purgeLeague } from "./leagues/purge.js";
import { query } from "./query.js";
import { leagues, leftovers, usage } from "./schema.js";
import { dayOf } from "./tickets.js";
import { noteSize } from "./usage.js";

/** The most rows that a step takes from each table of a deleted league, a barred player or a removed member. */
const ROWS_A_STEP = 100;

/** How many wins a step expires while half of the cap is free, and after that: more than the request can have added. */
const WINS_A_STEP = { catchingUp: 25, keepingUp: 2 };

const readDue = query(
  compileBatch((db, { day }: Slots<{ day: number }>) => ({
    reads: [
      // The flag is spelt as in its partial index.
      db.select({ id: leagues.id }).from(leagues).where(sql`deleted = 1`).limit(1),
      db.select().from(leftovers).limit(1),
      db.select({ used: usage.used, bytes: usage.bytes }).from(usage).where(eq(usage.day, day)),
    ],
  })),
);

/** Whether a deleted league, a barred player or a removed member still has rows. */
export async function isPurging(d1: D1Database, now: number): Promise<boolean> {
  const [[league], [leftover]] = await readDue(d1, { day: dayOf(now) });
  return Boolean(league ?? leftover);
}

export interface Upkeep {
  cap: number;
  now: number;
  /** Wins from before this moment expire. Null keeps them all. */
  cutoff: number | null;
}

export async function upkeepStep(d1: D1Database, { cap, now, cutoff }: Upkeep): Promise<void> {
  const [[league], [leftover], [today]] = await readDue(d1, { day: dayOf(now) });
  const used = today?.used ?? 0;
  if (used >= cap) return;

  // The second half of the cap is for players. Under a small cap, a full step would take that too.
  const hasRoom = used < cap / 2;
  const limit = Math.min(ROWS_A_STEP, Math.ceil(cap / 4));
  if (hasRoom && leftover) await clearLeftover(d1, leftover, limit, now);
  else if (hasRoom && league) await purgeLeague(d1, { league: league.id, limit }, now);

  const { catchingUp, keepingUp } = WINS_A_STEP;
  if (cutoff !== null) await expireSome(d1, cutoff, hasRoom ? Math.min(catchingUp, limit) : keepingUp, now);
  // Last, because a full database may refuse it.
  if (today?.bytes === null) await noteSize(d1, now);
}
