import type { Effort } from "../../game-solver.js";

/** How hard the coach thinks, and what it minds. */
export interface Style {
  /** How many positions the search for plans keeps after each step. */
  readonly width: number;
  /** How many plans are tried against guesses at the unseen cards. */
  readonly rivals: number;
  /** The most guesses that a plan is tried against. */
  readonly guesses: number;
  /** How far the solver looks after a guess. A win that takes more is one that a player would hardly find. */
  readonly looks: number;
  /** How much of the chance of a win it gives to save one move. */
  readonly thrift: number;
  /** Whether in draw three it sees the whole stock before it plays from the waste. That wins more, in more moves. */
  readonly looksFirst: boolean;
}

export const STYLES: Record<Effort, Style> = {
  quick: { width: 12, rivals: 4, guesses: 8, looks: 100, thrift: 0.02, looksFirst: false },
  full: { width: 32, rivals: 8, guesses: 160, looks: 200, thrift: 0.002, looksFirst: true },
};

/** What progress is worth to the coach, in moves. */
export const WORTH = {
  /** Taking a card from the talon as it comes by spares the draws of a later pass. By the number of cards drawn. */
  talonCard: { 1: 2.5, 3: 1.6 } as Record<number, number>,
  turningUp: 4,
  /** For each card that still lies face down in the column. */
  depth: 0.6,
};
