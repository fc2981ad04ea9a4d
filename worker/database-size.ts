import type { DatabaseSize } from "../client/types.js";
import { type DayUsage, readSize } from "../db/usage.js";
import { DAY } from "../engine/calendar.js";
import type { Bindings } from "./env.js";
import { databaseLimitOf } from "./settings.js";

/** The present rate is that of so many days. */
export const RATE_DAYS = 14;

const NEARLY_FULL = { share: 0.8, daysLeft: 30 };

/** What a plain win stores. It stands in for a measured rate on the first day. */
const BYTES_A_WIN = 1200;

/** `days` are the latest days' figures, latest first. */
export async function databaseSizeOf(env: Bindings, days: DayUsage[], now: number): Promise<DatabaseSize> {
  const [bytes, limitBytes] = [await readSize(env.DB), databaseLimitOf(env)];
  const [room, rate] = [Math.max(0, limitBytes - bytes), growthOf(days, bytes, now / DAY)];
  const daysLeft = room === 0 ? 0 : rate > 0 ? Math.floor(room / rate) : null;
  const nearlyFull = bytes >= NEARLY_FULL.share * limitBytes || (daysLeft ?? Infinity) < NEARLY_FULL.daysLeft;
  return { bytes, limitBytes, daysLeft, nearlyFull };
}

/** In bytes a day. */
function growthOf(days: DayUsage[], bytes: number, today: number): number {
  const recent = days.filter(({ day }) => today - day < RATE_DAYS);
  const earliest = recent.findLast((each) => each.bytes !== null && today - each.day >= 1);
  if (earliest?.bytes) return (bytes - earliest.bytes) / (today - earliest.day);
  return BYTES_A_WIN * Math.max(0, ...recent.map(({ wins }) => wins));
}
