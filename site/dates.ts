// Months are written as in 2026-12.
import { addDays, HOUR, latestOpened, utcDate } from "../engine/calendar.js";

export const utcToday = (): string => utcDate(Date.now());

/** The date of the newest daily. */
export const latestDate = (): string => latestOpened(Date.now());

/** The two or three dates that are today somewhere on Earth. */
export const currentDates = (): string[] => [
  ...new Set([utcDate(Date.now() - 12 * HOUR), utcToday(), latestDate()]),
];

export const monthOf = (date: string): string => date.slice(0, 7);

export const isMonth = (text: string): boolean => /^[1-8]\d{3}-(0[1-9]|1[0-2])$/.test(text);

export const previousMonth = (month: string): string => monthOf(addDays(`${month}-01`, -1));

export const nextMonth = (month: string): string => monthOf(addDays(`${month}-28`, 4));

/** A month's weeks from Monday to Sunday, with null for the days of other months. */
export function weeksOf(month: string): (string | null)[][] {
  const first = `${month}-01`;
  const weeks = [];
  let monday = addDays(first, -((new Date(first).getUTCDay() + 6) % 7));
  for (; monthOf(monday) <= month; monday = addDays(monday, 7)) {
    const week = Array.from({ length: 7 }, (_, day) => addDays(monday, day));
    weeks.push(week.map((date) => (monthOf(date) === month ? date : null)));
  }
  return weeks;
}

/** Dailies open and close on the hour, so what is true of them now holds until then. */
export const secondsLeftInHour = (): number => Math.floor((HOUR - (Date.now() % HOUR)) / 1000);
