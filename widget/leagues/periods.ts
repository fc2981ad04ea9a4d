import { type PeriodKind, parsePeriod, periodOf } from "../../client/periods.js";

export const PERIOD_KINDS: readonly PeriodKind[] = ["day", "week", "month"];

const DAY_MS = 86_400_000;
/** From a period's first day, this many days lead into the next. */
const LENGTHS = { day: 1, week: 7, month: 31 };

/** One particular day, week or month. */
export interface Period {
  kind: PeriodKind;
  first: string;
}

/** The kind of "week" or of "2026-W52". Null if it names no period. */
export const kindOf = (period: string): PeriodKind | null =>
  PERIOD_KINDS.find((kind) => kind === period) ?? parsePeriod(period)?.kind ?? null;

const daysAfter = (date: string, days: number): Date => new Date(Date.parse(date) + days * DAY_MS);

const periodAt = ({ kind, first }: Period, days: number): string =>
  periodOf(kind, daysAfter(first, days).toISOString().slice(0, 10));

export const periodBefore = (period: Period): string => periodAt(period, -1);

export const periodAfter = (period: Period): string => periodAt(period, LENGTHS[period.kind]);

/** Writes dates in the visitor's own style, if that belongs to the language. */
export function dateFormat(language: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const locale = navigator.language.startsWith(language) ? undefined : language;
  return new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC" });
}

export function describePeriod({ kind, first }: Period, language: string): string {
  const day = kind === "month" ? undefined : "numeric";
  const month = kind === "week" ? "short" : "long";
  const format = dateFormat(language, { day, month, year: "numeric" });
  const start = new Date(first);
  return kind === "week" ? format.formatRange(start, daysAfter(first, 6)) : format.format(start);
}
