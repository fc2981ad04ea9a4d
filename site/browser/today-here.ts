import { utcDate } from "../../engine/calendar.js";

/** The visitor's own date at a moment, as in 2026-12-25. */
export const dateHere = (moment: number): string =>
  utcDate(moment - new Date(moment).getTimezoneOffset() * 60_000);

export const today = (): string => dateHere(Date.now());
