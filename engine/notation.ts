import { InputError, quote } from "./errors.js";
import { DEAL, foundationMove, MAX_MOVES, type Move, pileMove, REDEAL } from "./move.js";

/** A move log as one string, or as strings that are read like lines. */
export type Log = string | readonly string[];

const COMMENT = /^[\t \ufeff]*#.*/gm;
const TOKEN = /[^\s\u0085,;]+/g;
const PILE_TOKEN = /^(\d+)[-–](?:f|(\d+)(?:[x×](\d+))?)$/i;

/** A log of more characters is counted before its tokens are kept, since they might not fit in memory. */
const HUGE_LENGTH = 100_000;

/** @example formatMove(pileMove(2, 6, 2)) // "3-7x2" */
export function formatMove(move: Move): string {
  switch (move.kind) {
    case "pile":
      return `${move.from + 1}-${move.to + 1}${move.count === null ? "" : `x${move.count}`}`;
    case "foundation":
      return `${move.from + 1}-f`;
    case "deal":
      return "d";
    case "redeal":
      return "r";
  }
}

export const formatLog = (moves: readonly Move[]): string => moves.map(formatMove).join(" ");

/** Reads one token; null if it has none of the five shapes. */
export function parseMove(token: string): Move | null {
  if (token === "d" || token === "D") return DEAL;
  if (token === "r" || token === "R") return REDEAL;
  const match = PILE_TOKEN.exec(token);
  if (!match) return null;
  const [, from, to, count] = match;
  if (!to) return foundationMove(Number(from) - 1);
  return pileMove(Number(from) - 1, Number(to) - 1, count ? Number(count) : null);
}

/** Cuts a log into tokens, without looking at their shapes. */
export function splitLog(log: Log): string[] {
  const isLines = Array.isArray(log) && log.every((line) => typeof line === "string");
  const text = isLines ? log.join("\n") : log;
  if (typeof text !== "string") {
    throw new InputError("unreadable-log", "A log is a string, or an array of strings.");
  }
  const plain = text.includes("#") ? text.replace(COMMENT, "") : text;
  if (plain.length > HUGE_LENGTH) limitMoves(countTokens(plain));
  const tokens = plain.match(TOKEN) ?? [];
  limitMoves(tokens.length);
  return tokens;
}

function countTokens(text: string): number {
  let count = 0;
  for (const _ of text.matchAll(TOKEN)) count++;
  return count;
}

function limitMoves(count: number): void {
  if (count <= MAX_MOVES) return;
  throw new InputError("log-too-long", `The log has ${count} moves; the limit is ${MAX_MOVES}.`);
}

/**
 * Reads a log as people paste or save it. It does not check that the moves are legal.
 * @example formatLog(parseLog("# my game\n03–7, D")) // "3-7 d"
 */
export function parseLog(log: Log): Move[] {
  // A long log repeats a few hundred tokens, and a Worker has 10 ms for it.
  const known = new Map<string, Move>();
  return splitLog(log).map((token, index) => {
    let move = known.get(token);
    if (!move) {
      move = parseMove(token) ?? rejectToken(token, index + 1);
      known.set(token, move);
    }
    return move;
  });
}

function rejectToken(token: string, position: number): never {
  const message = `Token ${position}, ${quote(token)}, is not a move. Moves look like 3-7, 3-7x2, 3-f, d or r.`;
  throw new InputError("unreadable-log", message, { token, position });
}
