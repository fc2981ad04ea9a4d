// Hints and review for a game of any kind. The table gives its own game's solver to advice/ and review/ instead.
import type { Game, Move } from "../engine/index.js";
import { AdviserWith, type Hint as HintWith } from "./advice/adviser.js";
import { explainWith, type ExplainedPlan as PlanWith, type Prepares } from "./advice/explain.js";
import { type GameReason, solverOf } from "./games.js";
import type * as moments from "./review/moments.js";
import { reviewing } from "./review/review.js";
import { inSlices, type Slicing } from "./slices.js";
import { complete } from "./task.js";

/** What some moves achieve. Columns are indexes from 0, and no reason names a card that is still hidden. */
export type HintReason = GameReason | Prepares;
export type ExplainedPlan = PlanWith<GameReason>;
export type Hint = HintWith<GameReason>;
export type Moment = moments.Moment<GameReason>;
export type MissedChance = moments.MissedChance<GameReason>;
export type LosingMove = moments.LosingMove<GameReason>;
export type OverPar = moments.OverPar<GameReason>;
export type Review = moments.Review<GameReason>;

export interface ReviewOptions extends Slicing {
  /** Is given the review so far, whenever it has grown. */
  onProgress?(review: Review): void;
}

/**
 * Gives hints for one deal. It remembers the wins that it finds, so keep it for as long as the deal is played.
 * @example
 * const adviser = new Adviser(Game.fromSeed("spider-2", 1));
 * const hint = await adviser.hint([]);
 * if (typeof hint === "object") console.log(hint.move, hint.reasons);
 */
export class Adviser extends AdviserWith<GameReason> {
  /** @param start the deal, before any move. */
  constructor(start: Game) {
    super(solverOf(start.variant), start);
  }
}

/**
 * Cuts a legal line into plans, each with the reasons that the positions show for it.
 * @example explain(game, solve(game).moves)[0] // { moves: [...], reasons: [{ kind: "turns-up", column: 2 }] }
 */
export function explain(game: Game, line: readonly Move[]): ExplainedPlan[] {
  return explainWith(solverOf(game.variant), game, line);
}

/**
 * Goes through a game: what was wasted, what was missed, and where it was lost.
 * @param start the deal, before any move.
 * @throws {RangeError} if a move is illegal.
 * @example review(Game.fromSeed("spider-1", 1), parseLog("d d d d d")).moments
 */
export function review(start: Game, moves: readonly Move[]): Review {
  return complete(reviewing(solverOf(start.variant), start, moves)).result;
}

/** Like {@link review}, with the same answer, but shares the thread and reports as it goes. */
export function reviewInSlices(
  start: Game,
  moves: readonly Move[],
  options: ReviewOptions = {},
): Promise<Review> {
  return inSlices(
    reviewing(solverOf(start.variant), start.copy(), moves.slice(), options.onProgress),
    options,
  );
}
