import type { Game, Move, Position, Variant } from "../engine/index.js";
import type { Solver, Work } from "./task.js";

/** `"full"` plays better; `"quick"` takes a small part of the time. */
export type Effort = "quick" | "full";

export interface Plan {
  /** Never empty. Only the last move shows anything new: it turns up a card, deals, redeals or wins. */
  readonly moves: Move[];
  /** From 0 to 1: about the chance of a win after these moves, and a little less for each move still to go. */
  readonly outlook: number;
}

/** Plain data. A field named `card` or `onto` holds a card, and one named `column` or `cell` an index from 0. */
export interface AnyReason {
  readonly kind: string;
}

/** Moves that a player could have seen and made, in place of the move of a stretch that has this index. */
export interface Chance {
  readonly at: number;
  readonly instead: "deal" | "mixed-build" | "other-move";
  readonly moves: readonly Move[];
}

/** A deal that can be won, with the length of its best known line. */
export interface SolvedDeal {
  readonly variant: Variant;
  readonly seed: number;
  readonly par: number;
}

/**
 * All that the solver, the coach, the hints, the review and the library need to know of one game.
 * A *stretch* is the moves up to and including the next that shows a new card, or else to the end.
 */
export interface GameSolver<Sight = unknown, Reason extends AnyReason = AnyReason> {
  /** Searches for a win, seeing every card. */
  readonly solve: Solver;

  /** What a player has seen of a game, as plain data with its `variant`. The coach is told nothing else. */
  sight(game: Game): Sight;
  /** The coach's next moves. The same sight always gives the same plan. Null if it sees no way on. */
  plan(sight: Sight, effort: Effort): Work<Plan | null>;

  /**
   * Counts of what a player wants, such as cards on the foundations or empty columns, by the cards in sight alone.
   * A position is no worse than another if none of its counts is lower. A move that a stretch can do without, and
   * end no worse, is never hinted, and the review calls it wasted.
   */
  standing(position: Position): number[];
  /**
   * What some legal moves achieve, the weightiest first; or nothing, if their plan is not complete yet.
   * @param rest the moves that follow them in their stretch.
   */
  reasons(game: Game, moves: readonly Move[], rest: readonly Move[]): Reason[];
  /** A reason in a few English words for the command line, such as "turns up a card in column 3". */
  describe(reason: Reason): string;
  /**
   * What a stretch may have let go for good, the likeliest first. These are only suggestions: each is played out,
   * and counts if it leaves a better standing and keeps the win.
   */
  chances?(game: Game, stretch: readonly Move[]): Work<Chance[]>;

  /** How hard a winnable deal is; higher is harder. The same deal always gives the same number. */
  difficulty(game: Game, par: number): number;
  /**
   * For each of the game's variants, the difficulties at which medium and hard begin. About two sevenths of winnable
   * deals fall below the first and two sevenths reach the second, which is what a week of dailies needs.
   */
  readonly cuts: Partial<Record<Variant, readonly [medium: number, hard: number]>>;
  /** The moves that good play takes. Null if the quick coach never wins the deal, which then gets no number or date. */
  target(deal: SolvedDeal): number | null;
}
