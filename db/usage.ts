// The days' figures, and the database's size.
import { and, desc, eq, gt, isNull, sql } from "drizzle-orm";
import { query } from "./query.js";
import { usage } from "./schema.js";
import { dayOf } from "./tickets.js";

export type DayUsage = typeof usage.$inferSelect;

/** D1 reports it with every answer, and leaves out pages that are free again. */
export const readSize = query(async (db): Promise<number> => (await db.run(sql`select 1`)).meta.size_after);

/** Those of the last `days` days on which something was written, latest first. */
export const readUsage = query(
  (db, now: number, days: number): Promise<DayUsage[]> =>
    db
      .select()
      .from(usage)
      .where(gt(usage.day, dayOf(now) - days))
      .orderBy(desc(usage.day)),
);

/** Notes today's size, from which later days tell how fast the database grows. The day's first unit pays for it. */
export const noteSize = query(async (db, now: number): Promise<void> => {
  const bytes = await readSize(db.$client);
  await db
    .update(usage)
    .set({ bytes })
    .where(and(eq(usage.day, dayOf(now)), isNull(usage.bytes)));
});
