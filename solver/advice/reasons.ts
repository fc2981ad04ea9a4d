import type { Card, Move } from "../../engine/index.js";

/** What some moves achieve. Columns are indexes from 0, and no reason names a card that is still hidden. */
export type HintReason =
  /** A run from King to Ace leaves the table. */
  | { kind: "completes-run" }
  | { kind: "turns-up"; column: number }
  /** The table ends with one more empty column, this one. */
  | { kind: "empties-column"; column: number }
  /** More cards than before continue a run. */
  | { kind: "joins-suit" }
  /** An empty column holds cards for a while, and no empty column is lost. */
  | { kind: "sorts"; column: number }
  /** Every empty column gets a card, because the stock refuses until they have. */
  | { kind: "fills-columns" }
  /** The stock is to be dealt before another card is turned up. */
  | { kind: "tidies" }
  /** `isLastResort`: no single move would turn up a card or join a suit. */
  | { kind: "deals"; isLastResort: boolean }
  /** It gains nothing by itself, but later moves need it. */
  | { kind: "prepares" }
  /** Päckchen: the card is the next of its suit. */
  | { kind: "to-foundation"; card: Card }
  /** Päckchen: it uncovers a card that can go to its foundation at once. */
  | { kind: "frees"; card: Card }
  /** Päckchen: these cards cannot reach a foundation before the redeal, so every line makes this move. */
  | { kind: "due-anyway" }
  /** Päckchen: a detour, to get at this card. */
  | { kind: "uncovers"; card: Card }
  /** Päckchen: no other move is left. */
  | { kind: "redeals" };

/** Moves that belong together, and why they are made. */
export interface ExplainedPlan {
  moves: Move[];
  /** Never empty; the weightiest comes first. */
  reasons: HintReason[];
}
