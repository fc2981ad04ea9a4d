import { describe, expect, it } from "vitest";
import { isOpen } from "../../engine/calendar.js";
import { BoundedCache } from "../../worker/bounded-cache.js";
import { todayIn } from "../../worker/zones.js";

describe("today in a zone", () => {
  it.each([
    ["a day of 23 hours", "Europe/Berlin", "2025-03-29T23:00Z", "2025-03-30", "2025-03-30T22:00Z"],
    ["a day of 25 hours", "America/New_York", "2025-11-02T04:00Z", "2025-11-02", "2025-11-03T05:00Z"],
    ["a midnight that is skipped", "America/Havana", "2025-03-08T12:00Z", "2025-03-08", "2025-03-09T05:00Z"],
    [
      "a last hour that is repeated",
      "America/Santiago",
      "2025-04-06T02:30Z",
      "2025-04-05",
      "2025-04-06T04:00Z",
    ],
    [
      "a change of half an hour",
      "Australia/Lord_Howe",
      "2025-04-05T13:00Z",
      "2025-04-06",
      "2025-04-06T13:30Z",
    ],
    ["a leap day", "Pacific/Chatham", "2024-02-28T10:15Z", "2024-02-29", "2024-02-29T10:15Z"],
  ])("is right for %s", (_, zone, now, date, end) => {
    expect(todayIn(zone, Date.parse(now))).toMatchObject({ date, endsAt: Date.parse(end) });
  });

  it("is open, and ends when Intl says so, in every zone", () => {
    for (const timeZone of Intl.supportedValuesOf("timeZone")) {
      const format = new Intl.DateTimeFormat("sv", { timeZone });
      for (const now of ["2027-03-28T00:59:59Z", "2027-11-07T09:59:59Z"].map(Date.parse)) {
        const { date, endsAt } = todayIn(timeZone, now);
        expect([format.format(now), format.format(endsAt - 1)], timeZone).toEqual([date, date]);
        expect(format.format(endsAt), timeZone).not.toBe(date);
        expect(isOpen(date, now) && isOpen(date, endsAt - 1), timeZone).toBe(true);
      }
    }
  });
});

it("a bounded cache drops what has gone unused for longest", () => {
  const cache = new BoundedCache(2);
  cache.set("a", 1);
  cache.set("b", 2);
  cache.get("a");
  cache.set("c", 3);
  expect(["a", "b", "c"].map((key) => cache.get(key))).toEqual([1, undefined, 3]);
});
