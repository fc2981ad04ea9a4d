import type { IllegalMove } from "./wins.js";

/** Later releases may add more. For one that you do not know, go by the HTTP status. */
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
  | "invalid-token"
  | "token-expired"
  | "account-removed"
  | "daily-open"
  | "name-removed"
  | "name-blocked"
  | "name-fixed"
  | "player-barred"
  | "win-needed"
  | "leagues-off"
  | "not-owner"
  | "members-only"
  | "sign-in-needed"
  | "league-player"
  | "joining-closed"
  | "member-removed"
  | "too-many-leagues"
  | "not-found"
  | "unknown-variant"
  | "unknown-seed"
  | "unknown-number"
  | "unknown-date"
  | "unknown-win"
  | "unknown-league"
  | "unknown-member"
  | "not-open"
  | "no-solution"
  | "method-not-allowed"
  | "body-too-slow"
  | "changed"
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
  /** With a 503, for a win of an open daily: sent back with that win, it keeps the win's date. */
  receipt: string | null;
}
