import type { Move } from "../../engine/index.js";
import type { ExplainedPlan } from "../advice/reasons.js";

/** Something worth a second look. `at` is how many moves came before it, which is where a retry starts. */
export type Moment = { at: number } & (
  | WastedMoves
  | MissedChance
  | LosingMove
  | OverPar
  /** The game was given up while it could be won. */
  | { kind: "still-winnable"; better: ExplainedPlan }
  /** No win was found even from the deal. */
  | { kind: "never-winnable"; isProved: boolean }
);

export interface WastedMoves {
  kind: "wasted";
  /**
   * - `circle`: the moves end where they began.
   * - `detour`: cards were moved twice where once, or not at all, leads to the same position.
   * - `idle`: the move gained nothing, and neither of its columns was used again before the next deal.
   */
  how: "circle" | "detour" | "idle";
  /** How many moves the moment spans, and how many of them could have been saved. */
  length: number;
  cost: number;
}

export interface MissedChance {
  kind: "missed";
  /** What was done instead: the stock was dealt, or a card was put on another suit. */
  instead: "deal" | "mixed-build";
  better: ExplainedPlan;
}

export interface LosingMove {
  kind: "lost";
  /** Whether the position after the move is proved lost; otherwise no win was found. */
  isProved: boolean;
  /** A mistake, if the cards in sight spoke for a choice that keeps a win. */
  cause: "mistake" | "bad-luck";
  /** It keeps a win. After bad luck, only the hidden cards speak for it. */
  better: ExplainedPlan;
}

/** Päckchen: a move that no shortest line makes. */
export interface OverPar {
  kind: "over-par";
  cost: number;
  better: ExplainedPlan;
}

export interface Review {
  /** The game's moves, in their canonical form. */
  moves: readonly Move[];
  /** In the order of play. */
  moments: Moment[];
  /** From 0 to 1, which it reaches only when nothing more will be found. */
  progress: number;
}

/** Where the parts of a review put what they find. */
export interface Findings {
  add(moment: Moment): void;
  advanceTo(progress: number): void;
}
