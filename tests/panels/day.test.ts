import { describe, expect, test } from "vitest";
import { VARIANTS } from "../../engine/index.js";
import { weeksOf } from "../../widget/panels/calendar.js";
import { nextGame, streakUpTo, timeUntilMidnight } from "../../widget/panels/day.js";

const after = (variant, day = {}) =>
  nextGame({ variant, offered: VARIANTS, habitual: [variant], finished: [variant], ...day });

describe("the next game", () => {
  test.each([
    ["today's daily, after another deal of that variant", "freecell", { finished: [] }, "freecell", false],
    ["a daily that the player usually plays", "spider-1", { habitual: ["paeckchen"] }, "paeckchen", false],
    ["one of the same game first", "spider-2", { habitual: ["klondike-1", "spider-1"] }, "spider-1", false],
    ["the next harder variant, once the usual ones are done", "spider-1", {}, "spider-2", true],
    ["a harder one that is offered", "spider-1", { offered: ["spider-1", "spider-4"] }, "spider-4", true],
    ["another game, and never an easier variant", "klondike-3", {}, "spider-1", true],
  ])("is %s", (_, won, day, variant, isDayDone) => {
    expect(after(won, day)).toEqual({ variant, deal: "daily", isDayDone });
  });

  test("is another deal when no daily is left, of a variant that is offered", () => {
    expect(after("freecell", { finished: VARIANTS })).toEqual({
      variant: "freecell",
      deal: "random",
      isDayDone: true,
    });
    expect(after("freecell", { finished: VARIANTS, offered: ["spider-2"] }).variant).toBe("spider-2");
  });

  test.each(VARIANTS)("leads from %s through the day without a repeat, and reaches every game", (first) => {
    const finished = [first];
    for (let next = after(first); next.deal === "daily"; next = after(next.variant, { finished })) {
      expect(finished).not.toContain(next.variant);
      finished.push(next.variant);
    }
    expect(finished).toEqual(expect.arrayContaining(["klondike-3", "spider-4", "freecell", "paeckchen"]));
  });
});

test("a streak runs over a year's end, and lasts until today is over", () => {
  const won = ["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"];
  const streaks = ["2027-01-01", "2027-01-02", "2027-01-03"].map((today) =>
    streakUpTo(today, (date) => won.includes(date)),
  );
  expect(streaks).toEqual([3, 3, 0]);
});

test("the time until tomorrow is rounded up, and leaves out a zero", () => {
  const at = (time) => timeUntilMidnight(new Date(`2027-01-06T${time}`), "en-US");
  expect(["18:48:30", "22:00", "23:59:59"].map(at)).toEqual(["5 hr 12 min", "2 hr", "1 min"]);
});

test("a month is laid out from Monday, in as many weeks as it needs", () => {
  expect(weeksOf("2027-01")[0]).toEqual([null, null, null, null, "2027-01-01", "2027-01-02", "2027-01-03"]);
  expect(["2027-02", "2027-01", "2027-05"].map((month) => weeksOf(month).length)).toEqual([4, 5, 6]);
  expect(weeksOf("2028-02").flat().filter(Boolean)).toHaveLength(29);
});
