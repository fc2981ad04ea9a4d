import { expect, test } from "vitest";
import { datesBetween } from "../../engine/calendar.js";
import { standingOf } from "../../site/medals.js";

const winsOn = (days) =>
  datesBetween("2027-01-01", "2027-01-31")
    .slice(0, days)
    .map((date) => ({ date, stars: 2 }));

test.each([
  [0, undefined, "bronze"],
  [9, undefined, "bronze"],
  [10, "bronze", "silver"],
  [20, "silver", "gold"],
  [30, "silver", "gold"],
  [31, "gold", undefined],
])("%i days of 31 earn %s, on the way to %s", (days, medal, next) => {
  expect(standingOf(winsOn(days), 31)).toEqual({ stars: 2 * days, daysWon: days, medal, next });
});

test("a day counts once, and the stars of all its games count", () => {
  expect(standingOf([...winsOn(5), ...winsOn(5)], 31)).toMatchObject({
    stars: 20,
    daysWon: 5,
    medal: undefined,
  });
});

test("a schedule's short first month can earn gold", () => {
  expect(standingOf(winsOn(7), 7).medal).toBe("gold");
});
