import type { Move } from "../../engine/index.js";
import type { ExplainedPlan } from "../advice/explain.js";
import type { Saving } from "../advice/judgement.js";
import type { AnyReason, Chance } from "../game-solver.js";

/** Something worth a second look. `at` is how many moves came before it, which is where a retry starts. */
export type Moment<Reason extends AnyReason> = { at: number } & (
  | WastedMoves
  | MissedChance<Reason>
  | LosingMove<Reason>
  | OverPar<Reason>
  /** The game was given up while it could be won. */
  | { kind: "still-winnable"; better: ExplainedPlan<Reason> }
  /** No win was found even from the deal. */
  | { kind: "never-winnable"; isProved: boolean }
);

export interface WastedMoves {
  kind: "wasted";
  how: Saving["how"];
  /** How many moves the moment spans, and how many of them could have been saved. */
  length: number;
  cost: number;
  /** With these in place of the moment's moves, the whole log is legal and ends no worse. */
  shorter: Move[];
}

export interface MissedChance<Reason extends AnyReason> {
  kind: "missed";
  /** What was done instead: the stock was dealt, a card was put on another suit, or something else. */
  instead: Chance["instead"];
  better: ExplainedPlan<Reason>;
}

export interface LosingMove<Reason extends AnyReason> {
  kind: "lost";
  /** Whether the position after the move is proved lost; otherwise no win was found. */
  isProved: boolean;
  /**
   * - `mistake`: the loss is proved, and the cards in sight spoke for a choice that keeps a win.
   * - `bad-luck`: the loss is proved, but only the hidden cards speak for the other choice.
   * - `move-limit`: the cards can still be won, but no win was found that fits into a log.
   * - `unknown`: the loss is not proved, so nothing is blamed.
   */
  cause: "mistake" | "bad-luck" | "move-limit" | "unknown";
  /** It keeps a win. */
  better: ExplainedPlan<Reason>;
}

/** In a game that the deal decides: a move that no shortest line makes. */
export interface OverPar<Reason extends AnyReason> {
  kind: "over-par";
  cost: number;
  better: ExplainedPlan<Reason>;
}

export interface Review<Reason extends AnyReason> {
  /** The game's moves, in their canonical form. */
  moves: readonly Move[];
  /** In the order of play. */
  moments: Moment<Reason>[];
  /** From 0 to 1, which it reaches only when nothing more will be found. */
  progress: number;
}

/** Where the parts of a review put what they find. */
export interface Findings<Reason extends AnyReason> {
  add(moment: Moment<Reason>): void;
  advanceTo(progress: number): void;
}

/** How many moves some moments show could be saved, all together. */
export const movesSaved = (moments: readonly Moment<AnyReason>[]): number =>
  moments.reduce((sum, moment) => sum + ("cost" in moment ? moment.cost : 0), 0);
