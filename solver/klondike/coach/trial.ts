import { countBits } from "../../bits.js";
import { mean } from "../../mean.js";
import type { Work } from "../../task.js";
import { Decider } from "../decider.js";
import type { Table } from "../table.js";
import { DRAW, type Route } from "./explorer.js";
import type { Style } from "./styles.js";

/** After each round of so many guesses, the routes that are clearly behind drop out. */
const ROUND = 8;
/** How many standard errors make a lead clear. */
const CLEAR = 1.5;
/** What a guess counts for where the solver neither wins nor loses in time. */
const UNDECIDED = 0.3;

interface Rival {
  readonly route: Route;
  /** For each guess, from 0 for a loss to 1 for a win. */
  readonly results: number[];
}

/** Tries routes against the same guesses at the unseen cards. Gives the best, and the share of guesses that it won. */
export function* bestRoute(
  routes: readonly Route[],
  guess: () => Table,
  style: Style,
): Work<{ route: Route; share: number }> {
  const decider = new Decider();
  const merit = ({ route, results }: Rival): number => mean(results) - style.thrift * route.cost;
  let rivals: Rival[] = routes.map((route) => ({ route, results: [] }));
  for (let guesses = 1; guesses <= style.guesses; guesses++) {
    const table = guess();
    for (const { route, results } of rivals) {
      const outcome = decider.begin(after(table, route)).advance(style.looks);
      results.push(outcome === "won" ? 1 : outcome === "open" ? UNDECIDED : 0);
      yield decider.looks + 1;
    }
    if (guesses % ROUND !== 0 && guesses < style.guesses) continue;
    const [leader, ...others] = rivals.sort((a, b) => merit(b) - merit(a));
    const isClose = (rival: Rival): boolean =>
      merit(leader) - merit(rival) < CLEAR * noiseBetween(leader, rival);
    rivals = [leader, ...others.filter(isClose)];
    if (rivals.length === 1) break;
  }
  return { route: rivals[0].route, share: mean(rivals[0].results) };
}

/** The standard error of one rival's lead, as if they had differed in one guess more than they did. */
function noiseBetween(a: Rival, b: Rival): number {
  const squares = a.results.reduce((sum, result, i) => sum + (result - b.results[i]) ** 2, 0);
  return Math.sqrt(squares + 0.25) / a.results.length;
}

function after(start: Table, { steps, ending }: Route): Table {
  const table = start.copy();
  for (const step of steps) table.play(step);
  if (ending === DRAW) table.wasteSize = Math.min(table.wasteSize + table.deal.draw, countBits(table.talon));
  else table.play(ending);
  return table;
}
