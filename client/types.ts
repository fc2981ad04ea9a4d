// What the HTTP API sends and takes. These types import nothing, so that they stand alone when published;
// the Worker's schemas are checked against them at compile time.

export type Variant = "spider-1" | "spider-2" | "spider-4" | "paeckchen";

export type Difficulty = "easy" | "medium" | "hard";

/** `winnable`: a winning log is on file. `unwinnable`: proved so. `unchecked`: neither. */
export type DealStatus = "winnable" | "unwinnable" | "unchecked";

/** Variant and seed identify a deal; a library number and a daily's date are names for a seed. */
export interface DealSummary {
  variant: Variant;
  seed: number;
  number: number | null;
  date: string | null;
  status: DealStatus;
  /** The length of the solver's log. */
  par: number | null;
  /** Within the variant. */
  difficulty: Difficulty | null;
}

export interface Deal extends DealSummary {
  /** The whole shuffled deck, as in `["7H", "KS", …]`. */
  deck: string[];
}

/** A month's opened dailies, earliest first. */
export interface Archive {
  deals: DealSummary[];
}

export interface DealPage {
  deals: DealSummary[];
  /** How many numbered deals match, on all pages. */
  total: number;
  /** The next page's `after`; null on the last page. */
  next: number | null;
}

export interface VariantInfo {
  variant: Variant;
  /** In English, as in "Spider (2 suits)". */
  name: string;
  /** How many numbered deals there are. */
  numbered: number;
  /** How many dates the library has a daily for, opened or not. */
  dailies: number;
  /** The earliest of those dates. */
  firstDaily: string | null;
  /** The solver's record on the library's random seeds. What it neither won nor disproved, it gave up on. */
  solver: { won: number; unwinnable: number; tried: number };
}

export interface Variants {
  variants: VariantInfo[];
}

export interface Solution {
  /** A canonical log that wins. */
  moves: string;
}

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
  | "moves-remain";

export interface IllegalMove {
  /** From 1. */
  position: number;
  move: string;
  reason: Reason;
  message: string;
}

/** The count and the score (null in Päckchen) are those of the legal moves played. */
export interface Verdict {
  result: "won" | "lost" | "unfinished" | "illegal";
  moveCount: number;
  score: number | null;
  illegal: IllegalMove | null;
}

export interface Submission {
  variant: Variant;
  seed: number;
  /** A log as one string, or as an array of tokens. */
  moves: string | readonly string[];
}

export interface WinSubmission extends Submission {
  /** Becomes the player's name. Left out or null, the name stays as it is. */
  name?: string | null;
  assisted?: boolean;
}

/** The name and the rank are as of now. */
export interface Win {
  id: string;
  variant: Variant;
  seed: number;
  /** Set if the seed was an open daily when the win arrived. */
  date: string | null;
  moveCount: number;
  score: number | null;
  name: string | null;
  assisted: boolean;
  /** Null for an assisted win, and for one sent without a player's secret. */
  rank: number | null;
  recordedAt: string;
}

export interface WinWithMoves extends Win {
  /** The canonical log. While the seed is an open daily, it is null for all but the win's owner. */
  moves: string | null;
}

/** A player's wins, newest first. */
export interface WinPage {
  wins: Win[];
  /** The next page's `after`; null on the last page. */
  next: string | null;
}

export interface Leaderboard {
  /** Each player's best ranked win, shortest first. */
  wins: Win[];
  /** How many players are ranked. */
  total: number;
  /** How many players' best has each move count, shortest first. */
  histogram: { moveCount: number; count: number }[];
}

/** One player's totals and streaks in one variant. */
export interface PlayerRecord {
  wins: number;
  /** How many dates' dailies were won while they were open. */
  dailiesWon: number;
  /** Days in a row, up to yesterday or later. */
  currentStreak: number;
  longestStreak: number;
  /** The latest date whose daily was won while it was open. */
  lastDaily: string | null;
}

/** A secret that has won nothing yet is a player with no name and totals of zero. */
export interface Player {
  name: string | null;
  /** The date, in the zone asked for, from which current streaks are counted. */
  today: string;
  /** In all variants. */
  wins: number;
  variants: Record<Variant, PlayerRecord>;
}

/** The dailies of one month that a player has won, earliest first. */
export interface WonDailies {
  /** `onTime` is false for a daily won only while it was not open, which adds nothing to a streak. */
  dailies: { date: string; onTime: boolean }[];
}

export interface Health {
  /** A database that is down gives a 503 instead. */
  status: "ok" | "warning";
  database: "ok";
  /** For how many coming dates in a row every variant has a daily. */
  dailiesLeft: number;
  warnings: string[];
}

export type ProblemCode =
  | "invalid-json"
  | "invalid-body"
  | "invalid-query"
  | "invalid-variant"
  | "invalid-seed"
  | "invalid-name"
  | "unknown-zone"
  | "unreadable-log"
  | "unauthorized"
  | "daily-open"
  | "name-removed"
  | "not-found"
  | "unknown-variant"
  | "unknown-seed"
  | "unknown-number"
  | "unknown-date"
  | "unknown-win"
  | "not-open"
  | "no-solution"
  | "method-not-allowed"
  | "body-too-slow"
  | "win-removed"
  | "body-too-large"
  | "log-too-long"
  | "illegal-move"
  | "not-won"
  | "rate-limited"
  | "internal-error"
  | "database-down"
  | "cap-reached";

/** An error, as RFC 9457 describes it. Programs should go by `code`, which never changes. */
export interface Problem {
  type: string;
  title: string;
  status: number;
  detail: string;
  code: ProblemCode;
  /** With `illegal-move`: the first bad move. */
  illegal: IllegalMove | null;
  /** With `unreadable-log`: the token that is not a move, and its position from 1. */
  unreadable: { position: number; token: string } | null;
}
