// When dailies open and close.
// Dates are text such as "2026-12-25", which sorts as the calendar does. Moments are milliseconds since 1970.

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** A date opens when it begins in UTC+14, the first zone to reach it. */
const EARLIEST_ZONE = 14 * HOUR;

export const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;

export const utcDate = (moment: number): string => new Date(moment).toISOString().slice(0, 10);

export const addDays = (date: string, days: number): string => utcDate(Date.parse(date) + days * DAY);

export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY;

/** Both ends included. */
export const datesBetween = (first: string, last: string): string[] =>
  Array.from({ length: daysBetween(first, last) + 1 }, (_, days) => addDays(first, days));

export const opensAt = (date: string): number => Date.parse(date) - EARLIEST_ZONE;

export const closesAt = (date: string): number => Date.parse(date) + 2 * DAY;

export const hasOpened = (date: string, now: number): boolean => opensAt(date) <= now;

export const isOpen = (date: string, now: number): boolean => hasOpened(date, now) && now < closesAt(date);

export const latestOpened = (now: number): string => utcDate(now + EARLIEST_ZONE);

/** Two or three dates, earliest first. */
export const openDates = (now: number): string[] =>
  [-1, 0, 1].map((days) => utcDate(now + days * DAY)).filter((date) => isOpen(date, now));

export const nextOpening = (now: number): number => opensAt(latestOpened(now)) + DAY;

export const nextUtcMidnight = (now: number): number => now - (now % DAY) + DAY;

/** Bounds, as text, for the dates of a month (by default this one) that have opened. */
export function openedRange(month: string | undefined, now: number): [first: string, last: string] {
  const prefix = month ?? utcDate(now).slice(0, 7);
  const [last] = [`${prefix}-31`, latestOpened(now)].sort();
  return [`${prefix}-01`, last];
}
