// Where a player stands in their day: what to play next, and how long they have kept it up.
import { addDays } from "../../engine/calendar.js";
import { GAMES, RULES, type Variant, variantsOf } from "../../engine/index.js";

export interface Day {
  /** The variant that was just won. */
  variant: Variant;
  offered: readonly Variant[];
  /** Those that the player has won before, on any day. */
  habitual: readonly Variant[];
  /** Those whose daily of today they have won or lost. */
  finished: readonly Variant[];
}

export interface NextGame {
  variant: Variant;
  deal: "daily" | "random";
  /** Whether today's dailies are finished in all the variants that the player plays. */
  isDayDone: boolean;
}

/** A daily that the player usually plays; else a harder one; else that of another game; else another deal. */
export function nextGame({ variant, offered, habitual, finished }: Day): NextGame {
  const { game } = RULES[variant];
  const isDue = (each: Variant): boolean => offered.includes(each) && !finished.includes(each);
  const siblings = variantsOf(game);
  const own = [
    variant,
    ...[game, ...GAMES].flatMap(variantsOf).filter((each) => habitual.includes(each)),
  ].find(isDue);
  const harder = siblings.slice(siblings.indexOf(variant) + 1).find(isDue);
  const untouched = GAMES.map(variantsOf).filter((all) => !all.some((each) => finished.includes(each)));
  const daily = own ?? harder ?? untouched.flat().find(isDue);
  const again = offered.includes(variant) ? variant : (offered[0] ?? variant);
  return { variant: daily ?? again, deal: daily ? "daily" : "random", isDayDone: !own };
}

/** Days in a row with a daily won while it was open, up to today or yesterday. */
export function streakUpTo(today: string, isWon: (date: string) => boolean): number {
  let streak = 0;
  for (let date = isWon(today) ? today : addDays(today, -1); isWon(date); date = addDays(date, -1)) streak++;
  return streak;
}

/** @example timeUntilMidnight(new Date("2027-01-06T18:48"), "en") // "5 hr 12 min" */
export function timeUntilMidnight(now: Date, language: string): string {
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const minutes = Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
  const parts = { hour: Math.floor(minutes / 60), minute: minutes % 60 };
  return Object.entries(parts)
    .filter(([, value]) => value > 0)
    .map(([unit, value]) => value.toLocaleString(language, { style: "unit", unit }))
    .join(" ");
}
