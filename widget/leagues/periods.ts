import { type PeriodKind, parsePeriod, periodOf } from "../../client/periods.js";
import { addDays } from "../../engine/calendar.js";
import { dateFormat } from "../controller/wording.js";

export const PERIOD_KINDS: readonly PeriodKind[] = ["day", "week", "month"];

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

const periodAt = ({ kind, first }: Period, days: number): string => periodOf(kind, addDays(first, days));

export const periodBefore = (period: Period): string => periodAt(period, -1);

export const periodAfter = (period: Period): string => periodAt(period, LENGTHS[period.kind]);

export function describePeriod({ kind, first }: Period, language: string): string {
  const day = kind === "month" ? undefined : "numeric";
  const month = kind === "week" ? "short" : "long";
  const format = dateFormat(language, { day, month, year: "numeric" });
  const start = new Date(first);
  return kind === "week" ? format.formatRange(start, new Date(addDays(first, 6))) : format.format(start);
}
