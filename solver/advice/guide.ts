import type { Game, Move } from "../../engine/index.js";
import type { AnyReason, GameSolver } from "../game-solver.js";
import type { Work } from "../task.js";
import { type Course, chooseCourse } from "./course.js";
import { keysAlong, positionKey, stretchesOf, unseenCount } from "./lines.js";
import { type NoWin, Prover } from "./prover.js";

/** What is left of a course. */
export interface Way<Reason extends AnyReason> {
  plans: Course<Reason>;
  /** How many moves of the first plan have been made. */
  played: number;
}

export const movesOf = ({ plans, played }: Way<AnyReason>): Move[] =>
  plans.flatMap((plan) => plan.moves).slice(played);

/** Keeps a player on one course for as long as they follow it. Hints and the review both take their advice from it. */
export class Guide<Reason extends AnyReason> {
  readonly prover: Prover;
  /** The course last chosen, and the position before each of its moves. */
  private current: { plans: Course<Reason>; keys: string[] } | null = null;

  constructor(
    readonly solver: GameSolver<unknown, Reason>,
    readonly deal: Game,
  ) {
    this.prover = new Prover(solver.solve);
  }

  /** The way on from an unfinished game of this deal. */
  *wayOn(game: Game): Work<Way<Reason> | NoWin> {
    // After a reload the player may be halfway through a course, which a new one might undo.
    const begun = this.current ? null : this.startOfStretch(game);
    if (begun) yield* this.choose(begun);
    const known = this.onCourse(game);
    if (known && !(known.plans[0].basis === "unproven" && this.prover.knownWin(game))) return known;
    const plans = yield* this.choose(game);
    return Array.isArray(plans) ? { plans, played: 0 } : plans;
  }

  /** Where the game stood at its last new card; null if that is where it stands. */
  private startOfStretch(game: Game): Game | null {
    for (const { start } of stretchesOf(this.deal, game.moves)) {
      if (unseenCount(start) === unseenCount(game)) return start;
    }
    return null;
  }

  private *choose(game: Game): Work<Course<Reason> | NoWin> {
    const course = yield* chooseCourse(this.solver, game, this.prover);
    const plans = Array.isArray(course) ? course : [];
    this.current = { plans, keys: keysAlong(game, movesOf({ plans, played: 0 })).slice(0, -1) };
    return course;
  }

  /** It goes by the position, so that making two moves in the other order is no straying. */
  private onCourse(game: Game): Way<Reason> | null {
    const { plans = [], keys = [] } = this.current ?? {};
    let played = keys.indexOf(positionKey(game.position));
    if (played < 0 || game.copy().playAll(movesOf({ plans, played })) !== null) return null;
    let first = 0;
    while (played >= plans[first].moves.length) played -= plans[first++].moves.length;
    return { plans: plans.slice(first), played };
  }
}
