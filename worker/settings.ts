// The operator's settings, with their defaults. A setting may arrive as text, or as a value of wrangler.toml.
import type { Settings } from "../client/types.js";
import { DAY, opensAt } from "../engine/calendar.js";
import type { Bindings } from "./env.js";

const wholeNumberOr = (byDefault: number, setting: number | string | undefined): number =>
  /^\d+$/.test(String(setting)) ? Number(setting) : byDefault;

/** 5,000 units of 19 rows fit the free plan's 100,000 rows a day. */
export const capOf = (env: Pick<Bindings, "DAILY_WIN_CAP">): number => wholeNumberOr(5000, env.DAILY_WIN_CAP);

/** A unit stores under 6 KB, so 800 stay below 1% of the free plan's database. */
export const addressCapOf = (env: Bindings): number => wholeNumberOr(800, env.ADDRESS_CAP);

export const databaseLimitOf = (env: Bindings): number =>
  wholeNumberOr(500, env.DATABASE_LIMIT_MB) * 1_000_000;

/** Long enough for a month's standings to be final before their first win goes. */
const FEWEST_DAYS_KEPT = 35;

/** Null keeps wins for good, and so does a setting that cannot be read. */
export function keepWinsDaysOf(env: Bindings): number | null {
  const days = wholeNumberOr(0, env.KEEP_WINS_DAYS);
  return days > 0 ? Math.max(days, FEWEST_DAYS_KEPT) : null;
}

/** The moment before which wins expire, if they do. */
export function cutoffOf(env: Bindings, now: number): number | null {
  const days = keepWinsDaysOf(env);
  return days === null ? null : now - days * DAY;
}

/** Whether a win of this date's daily may have expired by now. */
export const hasExpired = (env: Bindings, date: string, now: number): boolean =>
  opensAt(date) < (cutoffOf(env, now) ?? -Infinity);

export const adminSecretOf = (env: Bindings): string | null => env.ADMIN_SECRET?.trim() || null;

export const takesNewLeagues = (env: Bindings): boolean =>
  !/^(off|false|no|0)$/i.test(String(env.NEW_LEAGUES).trim());

/** Pages link to it, so it must be a web address. */
const linkOf = (setting = ""): string | null =>
  /^https?:\/\/\S+$/i.test(setting.trim()) ? setting.trim() : null;

export const publicSettings = (env: Bindings): Settings => ({
  legalNoticeUrl: linkOf(env.LEGAL_NOTICE_URL),
  privacyUrl: linkOf(env.PRIVACY_URL),
  newLeagues: takesNewLeagues(env),
  admin: adminSecretOf(env) !== null,
  keepWinsDays: keepWinsDaysOf(env),
});
