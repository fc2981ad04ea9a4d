import { utcDate } from "../../engine/calendar.js";

/** Loading a page never takes this long, so a greater difference from the Worker's clock is the device's error. */
const TOLERANCE_MS = 600_000;

/** Whether Back or Forward led here. The browser then reuses the page that it got the first time. */
export const isRevisit = (performance.getEntriesByType("navigation") as PerformanceNavigationTiming[]).some(
  ({ type }) => type === "back_forward",
);

const difference = Number(document.documentElement.dataset.now) - Date.now();
const correction = !isRevisit && Math.abs(difference) > TOLERANCE_MS ? difference : 0;

/** The date in the visitor's zone at a moment, as in 2026-12-25. */
export const dateHere = (moment: number): string =>
  utcDate(moment - new Date(moment).getTimezoneOffset() * 60_000);

export const today = (): string => dateHere(Date.now() + correction);
