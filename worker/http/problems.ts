import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Problem, ProblemCode } from "../../client/types.js";
import { MAX_JOINED } from "../../db/leagues/joining.js";
import { MAX_OWNED } from "../../db/leagues/leagues.js";

type Kind = readonly [status: ContentfulStatusCode, title: string, meaning: string];

/** Every error of the API. A code, once released, keeps its status and its meaning. */
export const PROBLEMS: Readonly<Record<ProblemCode, Kind>> = {
  "invalid-json": [400, "Invalid JSON", "The body is not JSON."],
  "invalid-body": [400, "Invalid body", "The body is JSON, but not of the shape that the route takes."],
  "invalid-query": [400, "Invalid query", "A query parameter has a value that the route does not take."],
  "invalid-variant": [400, "Invalid variant", "The body names no known variant."],
  "invalid-seed": [400, "Invalid seed", "The body's seed is not a whole number from 0 to 4294967295."],
  "invalid-name": [
    400,
    "Invalid name",
    "The name is empty, too long, or has characters that are not allowed.",
  ],
  "unknown-zone": [
    400,
    "Unknown time zone",
    "The time zone is not an IANA name such as Europe/Berlin, nor an offset such as +01:00.",
  ],
  "unreadable-log": [400, "Unreadable log", "The log is not text, or has a token that is not a move."],
  unauthorized: [401, "Unauthorized", "The Bearer secret is missing, malformed, ended or not the admin's."],
  "invalid-token": [401, "Invalid token", "The token is not one that this league's key has signed."],
  "token-expired": [401, "Token expired", "The token has expired. Ask the league's site for a new one."],
  "account-removed": [401, "Account removed", "The league's owner has removed the token's account."],
  "daily-open": [403, "Daily still open", "An open daily's solution is held back until the daily closes."],
  "name-removed": [403, "Name removed", "The operator has removed this name. Choose another."],
  "name-blocked": [403, "Name blocked", "The name has a word that the operator does not allow."],
  "name-fixed": [403, "Name fixed", "The player's name comes from a league's token."],
  "player-barred": [403, "Player barred", "The operator has barred this player."],
  "win-needed": [403, "Win needed", "No longer sent: making a league needs no win."],
  "leagues-off": [403, "New leagues off", "The operator has turned off new leagues."],
  "not-owner": [403, "Not the owner", "Only the league's owner can do this."],
  "members-only": [403, "Members only", "Only the league's members and its owner can read this."],
  "sign-in-needed": [403, "Sign-in needed", "A signed league is joined by signing in with a token."],
  "league-player": [403, "A league's player", "A signed league's player cannot join or own another league."],
  "joining-closed": [403, "Joining closed", "The league takes no new members."],
  "member-removed": [403, "Member removed", "The league's owner has removed this player."],
  "too-many-leagues": [
    403,
    "Too many leagues",
    `A player can be in ${MAX_JOINED} leagues, and own ${MAX_OWNED}.`,
  ],
  "not-found": [404, "Not found", "There is no such route."],
  "unknown-variant": [404, "Unknown variant", "The path names no known variant."],
  "unknown-seed": [404, "Unknown seed", "The path's seed is not a whole number from 0 to 4294967295."],
  "unknown-number": [404, "Unknown number", "The library has no such numbered deal."],
  "unknown-date": [
    404,
    "Unknown date",
    "The date is not in the calendar, or it has no daily in this variant.",
  ],
  "unknown-win": [404, "Unknown win", "There is no win with this id."],
  "unknown-league": [404, "Unknown league", "There is no league with this id."],
  "unknown-member": [404, "Unknown member", "The league has no member with this id."],
  "not-open": [404, "Not open yet", "The date has not begun anywhere in the world."],
  "no-solution": [404, "No solution", "No winning log is on file for this seed."],
  "method-not-allowed": [405, "Method not allowed", "The route exists, but not with this method."],
  "body-too-slow": [408, "Body too slow", "The body did not arrive within 10 seconds."],
  changed: [409, "Changed", "What was to be acted on is no longer as it was shown. Nothing was done."],
  "win-removed": [410, "Win removed", "The operator has removed this win, and it cannot be recorded again."],
  "body-too-large": [413, "Body too large", "The body is larger than 64 KiB."],
  "log-too-long": [413, "Log too long", "The log has more than 5,000 moves."],
  "illegal-move": [422, "Illegal move", "The log has a move that the rules do not allow."],
  "not-won": [422, "Not won", "Every move is legal, but the game is lost or unfinished."],
  "rate-limited": [429, "Too many requests", "Too many requests have come from this address in a minute."],
  "internal-error": [
    500,
    "Internal error",
    "The service has a fault. Its log has the cause, under the request's id.",
  ],
  "database-down": [
    503,
    "Database down",
    "The database is not answering, or is full. It is safe to send the request again.",
  ],
  "cap-reached": [
    503,
    "Daily cap reached",
    "The day's cap, or this address's share, is used until midnight UTC.",
  ],
};

interface Extras extends Partial<Pick<Problem, "illegal" | "unreadable" | "receipt">> {
  headers?: Record<string, string>;
  /** For the log. */
  fault?: Error;
}

/**
 * Thrown anywhere in a request to answer it with a problem document.
 * @example throw new ProblemError("unknown-number", "The library ends at 1000.");
 */
export class ProblemError extends Error {
  override readonly name = "ProblemError";
  readonly code: ProblemCode;
  readonly extras: Extras;

  constructor(code: ProblemCode, detail: string = PROBLEMS[code][2], extras: Extras = {}) {
    super(detail);
    this.code = code;
    this.extras = extras;
  }

  /** The `type` is the code's entry on the reference page at `origin`. */
  toProblem(origin: string): Problem {
    const { code, message: detail } = this;
    const [status, title] = PROBLEMS[code];
    const { illegal = null, unreadable = null, receipt = null } = this.extras;
    return { type: `${origin}/docs#${code}`, title, status, detail, code, illegal, unreadable, receipt };
  }
}

/** A problem that goes away by itself. */
export const retryLater = (code: ProblemCode, seconds: number, extras: Extras = {}): ProblemError =>
  new ProblemError(code, undefined, { ...extras, headers: { "Retry-After": String(Math.ceil(seconds)) } });
