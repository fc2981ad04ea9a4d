export type PeriodKind = "day" | "week" | "month";

const DAY = 86_400_000;
const WEEK = 7 * DAY;

const dateAt = (moment: number): string => new Date(moment).toISOString().slice(0, 10);

const mondayOf = (moment: number): number => moment - ((new Date(moment).getUTCDay() + 6) % 7) * DAY;

/**
 * The day, ISO week or month that a date lies in, as standings name it.
 * @example periodOf("week", "2027-01-01") // "2026-W53"
 */
export function periodOf(kind: PeriodKind, date: string): string {
  if (kind !== "week") return kind === "day" ? date : date.slice(0, 7);
  // A week belongs to the year of its Thursday.
  const thursday = mondayOf(Date.parse(date)) + 3 * DAY;
  const year = dateAt(thursday).slice(0, 4);
  const week = 1 + Math.floor((thursday - Date.parse(year)) / WEEK);
  return `${year}-W${String(week).padStart(2, "0")}`;
}

/**
 * A period's kind and its first date, or null if the calendar has no such period.
 * @example parsePeriod("2026-W52") // { kind: "week", first: "2026-12-21" }
 */
export function parsePeriod(period: string): { kind: PeriodKind; first: string } | null {
  const [, year, week, day] = /^([1-8]\d{3})-(?:W(\d\d)|\d\d(-\d\d)?)$/.exec(period) ?? [];
  // The 4th of January is always in the first week.
  const start = week ? mondayOf(Date.parse(`${year}-01-04`)) + (Number(week) - 1) * WEEK : Date.parse(period);
  if (!year || Number.isNaN(start)) return null;
  const kind = week ? "week" : day ? "day" : "month";
  const first = dateAt(start);
  return periodOf(kind, first) === period ? { kind, first } : null;
}
