import type { Variant } from "./deals.js";

/** Later releases may add more. */
export type Reason =
  | "game-over"
  | "log-full"
  | "wrong-game"
  | "no-such-pile"
  | "empty-pile"
  | "same-pile"
  | "wrong-count"
  | "not-a-run"
  | "wrong-rank"
  | "onto-ace"
  | "empty-column"
  | "empty-stock"
  | "wrong-suit"
  | "empty-packet"
  | "not-next"
  | "moves-remain"
  | "not-alternating"
  | "wrong-colour"
  | "king-only"
  | "stock-remains"
  | "cell-taken"
  | "too-many-cards";

export interface IllegalMove {
  /** From 1. */
  position: number;
  move: string;
  reason: Reason;
  message: string;
}

/** Where every card lies, face-down ones too. Cards are written as in "7H" and "TD". */
export interface Layout {
  /** The columns from the left, each from its bottom card to its top one. */
  piles: string[][];
  /** How many cards at the bottom of each column are face down. */
  faceDown: number[];
  /** In dealing order. */
  stock: string[];
  /** From the bottom to the top. Only in a game that has one. */
  waste?: string[];
  /** Null for an empty cell. Only in a game that has them. */
  cells?: (string | null)[];
  /** The top card of each foundation that has begun. */
  foundations?: string[];
}

/** The count and the score (null in a game that keeps none) are those of the legal moves played. */
export interface Verdict {
  result: "won" | "lost" | "unfinished" | "illegal";
  moveCount: number;
  score: number | null;
  illegal: IllegalMove | null;
  /** The position after the legal moves. Only if it was asked for. */
  position?: Layout;
  /** Each move that may be played there, as a token of a log. Only with `position`. */
  legalMoves?: string[];
}

export interface Submission {
  variant: Variant;
  seed: number;
  /** A log as one string, or as an array of tokens. */
  moves: string | readonly string[];
}

export interface Verification extends Submission {
  /** Asks for the `position` reached and its `legalMoves`. */
  position?: boolean | null;
}

export interface WinSubmission extends Submission {
  /** Becomes the player's name. Left out or null, the name stays as it is. */
  name?: string | null;
  assisted?: boolean | null;
  /** The `receipt` of the problem that put this win off. It keeps the win's date. */
  receipt?: string | null;
  /** An open league for the player to join. One that does not take them costs no win. */
  league?: string | null;
  /** The secret under which this person recorded the same game before. That copy is withdrawn. */
  formerPlayer?: string | null;
}

/** 1 if assisted; otherwise 3 within the target, or where there is none; else 2. */
export type Stars = 1 | 2 | 3;

/** A win, apart from its player and their place among others. */
export interface WonGame {
  id: string;
  variant: Variant;
  seed: number;
  /** The deal's number in the library. */
  number: number | null;
  /** The date whose daily the deal is, whenever it was won. */
  dealDate: string | null;
  /** Set if the seed was an open daily when the win arrived. */
  date: string | null;
  moveCount: number;
  /** The deal's target. */
  target: number | null;
  stars: Stars;
  score: number | null;
  assisted: boolean;
  recordedAt: string;
}

/** The name, the rank and the comparison are as of now. */
export interface Win extends WonGame {
  name: string | null;
  /** Null for an assisted win, and for one sent without a player's secret. */
  rank: number | null;
  /** "Fewer moves than 72%" of the board's other players, rounded down. Null if unranked or alone. */
  betterThan: number | null;
}

export interface WinWithMoves extends Win {
  /** The canonical log. While the seed is an open daily, it is null for all but the win's owner. */
  moves: string | null;
  /** Whether the Bearer won it. */
  yours: boolean;
}

/** A player's wins, newest first. */
export interface WinPage {
  wins: Win[];
  /** The next page's `after`; null on the last page. */
  next: string | null;
}

/** How many players' best lies between two move counts, both included. */
export interface ChartBar {
  from: number;
  /** Null if the bar takes in every longer win. */
  to: number | null;
  count: number;
}

/** The open board: fewest moves, programs welcome. */
export interface Leaderboard {
  /** Each player's best ranked win, shortest first. */
  wins: Win[];
  /** How many players are ranked. */
  total: number;
  /** How many players' best has each move count, shortest first. */
  histogram: { moveCount: number; count: number }[];
  /** The histogram in at most 12 bars of equal width. Outliers share the last one. */
  chart: ChartBar[];
  /** The next page's `after`; null on the last page. */
  next: string | null;
  /** The Bearer's best ranked win, on whichever page it stands. */
  you: Win | null;
}
