// What the library asks about a deal that can be won.
import type { Game, Variant } from "../engine/index.js";
import type { SolvedDeal } from "./game-solver.js";
import { solverOf } from "./games.js";

/** Higher is harder. The same deal always gives the same number, which is comparable only within its variant. */
export const difficultySignal = (game: Game, par: number): number =>
  Math.round(solverOf(game.variant).difficulty(game, par) * 100) / 100;

export function difficultyOf(variant: Variant, signal: number): "easy" | "medium" | "hard" {
  const cuts = solverOf(variant).cuts[variant];
  if (!cuts) throw new RangeError(`The solver has no cuts of difficulty for ${variant}.`);
  if (signal < cuts[0]) return "easy";
  return signal < cuts[1] ? "medium" : "hard";
}

/** The moves that good play takes. Null if the quick coach never wins the deal, which then gets no number or date. */
export const measureTarget = (deal: SolvedDeal): number | null => solverOf(deal.variant).target(deal);
