import { expect, it } from "vitest";
import { parsePeriod, periodOf } from "../../client/index.js";
import { datesBetween } from "../../engine/calendar.js";

it.each([
  ["2026-12-27", "2026-W52"],
  ["2026-12-28", "2026-W53"],
  ["2027-01-03", "2026-W53"],
  ["2027-01-04", "2027-W01"],
  ["2029-12-31", "2030-W01"],
])("%s lies in the week %s", (date, week) => {
  expect(periodOf("week", date)).toBe(week);
});

it.each(["day", "week", "month"] as const)(
  "each %s is read back with the first date that lies in it",
  (kind) => {
    const firsts = new Map();
    for (const date of datesBetween("2026-06-01", "2033-01-31")) {
      const period = periodOf(kind, date);
      if (!firsts.has(period)) firsts.set(period, date);
    }
    for (const [period, first] of firsts) expect(parsePeriod(period)).toEqual({ kind, first });
  },
);

it.each(["", "2026", "2027-W53", "2026-W00", "2026-13", "2026-02-30", "2026-1"])(
  "%j is no period",
  (text) => {
    expect(parsePeriod(text)).toBeNull();
  },
);
