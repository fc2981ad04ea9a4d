import { afterEach, expect, test, vi } from "vitest";
import { currentDates, nextMonth, previousMonth, weeksOf } from "../../site/dates.js";
import { briefly } from "../../site/headers.js";

afterEach(() => vi.useRealTimers());

test.each([
  ["2026-12-31T09:59:59Z", ["2026-12-30", "2026-12-31"]],
  ["2026-12-31T10:00:00Z", ["2026-12-30", "2026-12-31", "2027-01-01"]],
  ["2026-12-31T12:00:00Z", ["2026-12-31", "2027-01-01"]],
])("at %s, today is one of %j", (moment, dates) => {
  vi.setSystemTime(moment);
  expect(currentDates()).toEqual(dates);
});

test.each([
  ["2026-12-25T09:00:00Z", 300],
  ["2026-12-25T09:59:20Z", 40],
])("a page made at %s is cached for %i s, and so not past an opening", (moment, seconds) => {
  vi.setSystemTime(moment);
  expect(briefly()).toBe(`public, max-age=${seconds}`);
});

test.each([
  { month: "2027-02", weeks: 4, days: 28, weekday: 0 },
  { month: "2028-02", weeks: 5, days: 29, weekday: 1 },
  { month: "2027-08", weeks: 6, days: 31, weekday: 6 },
])("$month has $days days in $weeks weeks", ({ month, weeks, days, weekday }) => {
  const grid = weeksOf(month);
  expect(grid).toHaveLength(weeks);
  expect(grid.flat().filter(Boolean)).toHaveLength(days);
  expect(grid[0].indexOf(`${month}-01`)).toBe(weekday);
});

test("months follow each other across a year's end and February", () => {
  expect(["2026-12", "2027-01", "2027-02"].map(nextMonth)).toEqual(["2027-01", "2027-02", "2027-03"]);
  expect(["2027-01", "2027-03"].map(previousMonth)).toEqual(["2026-12", "2027-02"]);
});
