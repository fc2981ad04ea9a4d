import type { Game, Move } from "../engine/index.js";
import type { Effort, Plan } from "./game-solver.js";
import { type Sight, solverOf } from "./games.js";
import { complete, type Work } from "./task.js";

export interface CoachOptions {
  /** `"full"`, the default, plays better; `"quick"` takes a small part of the time. */
  effort?: Effort;
}

export interface FairGame {
  status: "won" | "lost";
  /** From where the game stood, to the win or to where the coach gave up. */
  moves: Move[];
}

/** What a player has seen of a game. */
export const sightOf = (game: Game): Sight => solverOf(game.variant).sight(game);

/** {@link coachPlan} as work that can be paused. */
export function planning(sight: Sight, { effort = "full" }: CoachOptions = {}): Work<Plan | null> {
  if (effort !== "quick" && effort !== "full") {
    throw new RangeError(`The effort is "quick" or "full", not ${effort}.`);
  }
  return solverOf(sight.variant).plan(sight, effort);
}

/**
 * The coach's moves up to the next that shows something new. The same sight always gives the same plan.
 * Null if the game is over, or the coach sees no way on. Play a plan to its end before asking again.
 * @example
 * const move = coachPlan(sightOf(game))?.moves[0];
 */
export function coachPlan(sight: Sight, options?: CoachOptions): Plan | null {
  return complete(planning(sight, options)).result;
}

/**
 * Plays a game out without seeing a hidden card and without undo. The game itself is left as it is.
 * @example
 * const { status, moves } = playFair(Game.fromSeed("spider-2", 1));
 */
export function playFair(start: Game, options?: CoachOptions): FairGame {
  const game = start.copy();
  while (game.result === "unfinished") {
    const plan = coachPlan(sightOf(game), options);
    if (plan === null || game.playAll(plan.moves) === "log-full") break;
  }
  return { status: game.result === "won" ? "won" : "lost", moves: game.moves.slice(start.moves.length) };
}
