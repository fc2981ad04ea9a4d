import { Game, type Move, REDEAL } from "../../engine/index.js";
import { copyPosition } from "../../engine/position.js";
import { shortestStretch } from "../paeckchen/solve.js";
import { complete, type Work } from "../task.js";
import { EFFORTS } from "./efforts.js";
import { type Plan, Planner } from "./planner.js";
import { type PaeckchenSight, type Sight, sightOf } from "./sight.js";
import { trainingFor } from "./trainings.js";

export interface CoachOptions {
  /** `"full"`, the default, plays better; `"quick"` takes a small part of the time. */
  effort?: "quick" | "full";
}

export interface FairGame {
  status: "won" | "lost";
  /** From where the game stood, to the win or to where the coach gave up. */
  moves: Move[];
}

/** {@link coachPlan} as work that can be paused. */
export function* planning(sight: Sight, { effort = "full" }: CoachOptions = {}): Work<Plan | null> {
  if (!Object.hasOwn(EFFORTS, effort))
    throw new RangeError(`The effort is "quick" or "full", not ${effort}.`);
  if (sight.variant === "paeckchen") return yield* planPaeckchen(sight);
  return yield* new Planner(trainingFor(sight.variant)).plan(sight, EFFORTS[effort][sight.variant]);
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

/** With every card in sight the coach plays perfectly, and knows how the game will end. */
function* planPaeckchen({ variant, position }: PaeckchenSight): Work<Plan | null> {
  const game = new Game(variant, copyPosition(position));
  const stretches: Move[][] = [];
  while (game.result === "unfinished") {
    const start = game.moves.length;
    game.playAll([...(yield* shortestStretch(game.position)), REDEAL]);
    stretches.push(game.moves.slice(start));
  }
  return stretches.length === 0 ? null : { moves: stretches[0], outlook: game.loss === null ? 1 : 0 };
}
