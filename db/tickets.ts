import { and, eq, lt, type SQL, sql } from "drizzle-orm";
import { DAY } from "../engine/calendar.js";
import type { Slots } from "./batch.js";
import { type Database, query } from "./query.js";
import { usage } from "./schema.js";
import { rowIf } from "./sql.js";

/** How many writes a day may have, and when this one arrived. */
export interface Allowance {
  cap: number;
  now: number;
}

export interface Ticket {
  day: number;
  cap: number;
  /** New for each attempt, or a retry would find the last one's ticket and write again. */
  ticket: string;
}

/** D1's quota begins anew at midnight UTC. */
const dayOf = (now: number): number => Math.floor(now / DAY);

export const newTicket = ({ cap, now }: Allowance): Ticket => ({
  day: dayOf(now),
  cap,
  ticket: crypto.randomUUID(),
});

/**
 * Decides once, inside a batch, whether its writes happen: only if they are `needed` and the day's cap has
 * room. `take` goes first, and each later statement asks whether `find` finds the ticket, so they are free
 * to change the very rows that `needed` looked at.
 */
export function ticketFor(db: Database, { day, cap, ticket }: Slots<Ticket>, needed: SQL | undefined) {
  const take = db
    .insert(usage)
    .select(rowIf(usage, { day, used: 1, ticket }, and(needed, sql`${cap} > 0`)))
    .onConflictDoUpdate({
      target: usage.day,
      set: { used: sql`${usage.used} + 1`, ticket },
      setWhere: lt(usage.used, cap),
    });
  const find = db
    .select({ day: usage.day })
    .from(usage)
    .where(and(eq(usage.day, day), eq(usage.ticket, ticket)));
  return { take, find };
}

/** How many tickets the day has given out. */
export const ticketsUsed = query(async (db, now: number): Promise<number> => {
  const row = await db
    .select()
    .from(usage)
    .where(eq(usage.day, dayOf(now)))
    .get();
  return row?.used ?? 0;
});
