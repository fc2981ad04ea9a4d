import { countBits } from "../../bits.js";
import { DRAW, type Route } from "./explorer.js";
import { WORTH } from "./styles.js";

/**
 * Picks some routes that differ, with their costs lowered by the worth of the cards that they take from the talon.
 * Each ending has a turn before any has a second, and its second is the route that leaves the talon most alone.
 */
export function shortlist(routes: readonly Route[], draw: number, count: number): Route[] {
  // While a card can be turned up without it, the talon can wait.
  const canWait = routes.some((route) => route.taken === 0 && route.ending !== DRAW);
  const worth = canWait ? 0 : WORTH.talonCard[draw];
  const priced = routes.map((route) => ({ ...route, cost: route.cost - worth * countBits(route.taken) }));

  const byEnding = new Map<number, Route[]>();
  for (const route of priced.sort((a, b) => a.cost - b.cost)) {
    const alike = byEnding.get(route.ending) ?? [];
    if (alike.every((other) => other.taken !== route.taken)) byEnding.set(route.ending, [...alike, route]);
  }
  const turns = [...byEnding.values()].flatMap((alike) => {
    const leanest = alike.reduce((a, b) => (countBits(b.taken) < countBits(a.taken) ? b : a));
    return [...new Set([alike[0], leanest, ...alike])].map((route, turn) => ({ route, turn }));
  });
  return turns
    .sort((a, b) => a.turn - b.turn || a.route.cost - b.route.cost)
    .slice(0, count)
    .map(({ route }) => route);
}
