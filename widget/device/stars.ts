import type { Stars, WonMonth } from "../../client/index.js";
import { isOpen } from "../../engine/calendar.js";
import { VARIANTS } from "../../engine/index.js";
import { starsOf } from "../../engine/stars.js";
import { idOf, ownedKey } from "./owners.js";

export type DailyStars = WonMonth["dailies"][number];

/** The best that a player's wins of one deal have come to. */
export interface Best {
  stars: Stars;
  /** Whether one of them was made while the deal was an open daily. */
  onTime: boolean;
}

interface Deal {
  variant: DailyStars["variant"];
  date: string | null;
  target: number | null;
}

/** The server's last answer for a month belongs to the secret that asked, whoever the device's guest is by then. */
export const starsKey = (api: string, month: string, secret: string): string =>
  ownedKey(`stars:${api} ${month}`, idOf(secret));

export function asBest(value: unknown): Best | null {
  const { stars, onTime } = { ...(value as Best) };
  return [1, 2, 3].includes(stars) ? { stars, onTime: onTime === true } : null;
}

export function better(a: Best | null, b: Best | null): Best | null {
  if (!a || !b) return a ?? b;
  return { stars: Math.max(a.stars, b.stars) as Stars, onTime: a.onTime || b.onTime };
}

export const worthOf = (
  { date, target }: Deal,
  moveCount: number,
  assisted: boolean,
  wonAt: number,
): Best => ({
  stars: starsOf({ assisted, moveCount, target }),
  onTime: date !== null && isOpen(date, wonAt),
});

/** Joins the device's games and the server's answer, since each may know of wins that the other does not. */
export function starsOfMonth(month: string, games: { deal: Deal }[], answer: unknown): DailyStars[] {
  const dailies = new Map<string, DailyStars>();
  const wins = [
    ...games.map((game) => ({ ...game, ...game.deal })),
    ...(Array.isArray(answer) ? answer : []),
  ];
  for (const win of wins) {
    const { date, variant } = { ...win };
    const key = `${date} ${VARIANTS.indexOf(variant)}`;
    const best = better(asBest(win), dailies.get(key) ?? null);
    if (best && key.startsWith(month) && VARIANTS.includes(variant))
      dailies.set(key, { ...best, date, variant });
  }
  return [...dailies.keys()].sort().map((key) => dailies.get(key) as DailyStars);
}
