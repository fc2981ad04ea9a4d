import { Game, type Position, type Variant } from "../../engine/index.js";
import type { Effort, Plan } from "../game-solver.js";
import { SearchWith } from "../search.js";
import type { Work } from "../task.js";
import { solveFreecell } from "./solve.js";

/** Nothing is hidden, so a player sees the whole position. */
export interface FreecellSight {
  readonly variant: Variant;
  readonly position: Position;
}

/** The steps spent on making a win shorter. */
const POLISH: Record<Effort, number> = { quick: 4000, full: 50_000 };

export const sight = (game: Game): FreecellSight => ({
  variant: game.variant,
  position: game.copy().position,
});

/** A short line all the way to the win. */
export function* plan({ variant, position }: FreecellSight, effort: Effort): Work<Plan | null> {
  const game = new Game(variant, position);
  if (game.result !== "unfinished") return null;
  const first = yield* new SearchWith(solveFreecell, game).running();
  if (first.status !== "won") return null;
  const options = { short: true, steps: first.steps + POLISH[effort] };
  const short = yield* new SearchWith(solveFreecell, game, options).running();
  return { moves: short.moves ?? first.moves, outlook: 1 };
}
