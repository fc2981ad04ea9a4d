/** From the lowest. */
export const MEDALS = ["bronze", "silver", "gold"] as const;
export type Medal = (typeof MEDALS)[number];

/**
 * On how many of a month's days a daily must have been won, in any game and at any time. Gold takes every day.
 * @param days How many of the month's days have a daily, opened or not.
 */
export const daysNeeded = (days: number): Record<Medal, number> => ({
  bronze: Math.min(10, days),
  silver: Math.min(20, days),
  gold: days,
});

export interface Standing {
  stars: number;
  daysWon: number;
  /** The best that has been earned, and the one after it. */
  medal?: Medal;
  next?: Medal;
}

/** A month's standing, from its won dailies. */
export function standingOf(wins: { date: string; stars: number }[], days: number): Standing {
  const daysWon = new Set(wins.map(({ date }) => date)).size;
  const needed = daysNeeded(days);
  return {
    stars: wins.reduce((sum, { stars }) => sum + stars, 0),
    daysWon,
    medal: MEDALS.findLast((medal) => daysWon >= needed[medal]),
    next: MEDALS.find((medal) => daysWon < needed[medal]),
  };
}
