import type { PlayerRecord } from "../client/types.js";
import { daysBetween } from "../engine/calendar.js";

/**
 * The streaks in the dates that a player has won, given in any order. A streak lives until a whole day
 * has passed without a win, and may reach into a date that has opened but not yet begun for the player.
 */
export function streaksOf(wonDates: readonly string[], today: string): Omit<PlayerRecord, "wins"> {
  const dates = wonDates.toSorted();
  let [length, currentStreak, longestStreak] = [0, 0, 0];
  dates.forEach((date, index) => {
    length = index > 0 && daysBetween(dates[index - 1], date) === 1 ? length + 1 : 1;
    longestStreak = Math.max(longestStreak, length);
    if (daysBetween(date, today) <= 1) currentStreak = Math.max(currentStreak, length);
  });
  return { dailiesWon: dates.length, currentStreak, longestStreak, lastDaily: dates.at(-1) ?? null };
}
