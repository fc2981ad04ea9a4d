import { SUITS } from "./card.js";
import { InputError, quote } from "./errors.js";
import { type CardMove, DEAL, MAX_MOVES, type Move, type Pile, REDEAL } from "./move.js";
import { column, moveBetween, WASTE } from "./piles.js";

/** A move log as one string, or as strings that are read like lines. */
export type Log = string | readonly string[];

const COMMENT = /^[\t \ufeff]*#.*/gm;
const TOKEN = /[^\s\u0085,;]+/g;
const TRANSFER = /^(c?\d+|w|f[shdc])[-–](?:f|(c|c?\d+)(?:[x×](\d+))?)$/i;

/** A log of more characters is counted before its tokens are kept, since they might not fit in memory. */
const HUGE_LENGTH = 100_000;

/** @example formatMove(pileMove(2, 6, 2)) // "3-7x2" */
export function formatMove(move: Move): string {
  switch (move.kind) {
    case "pile":
      return `${move.from + 1}-${move.to + 1}${formatCount(move.count)}`;
    case "card":
      return `${formatPile(move.from)}-${formatPile(move.to)}${formatCount(move.count)}`;
    case "foundation":
      return `${move.from + 1}-f`;
    case "deal":
      return "d";
    case "redeal":
      return "r";
  }
}

const formatCount = (count: number | null): string => (count === null ? "" : `x${count}`);

function formatPile({ role, index }: CardMove["to"]): string {
  if (index === null || role === "waste") return role[0];
  if (role === "foundation") return `f${SUITS[index].toLowerCase()}`;
  return `${role === "column" ? "" : role[0]}${index + 1}`;
}

export const formatLog = (moves: readonly Move[]): string => moves.map(formatMove).join(" ");

/** Reads one token; null if it has no move's shape. */
export function parseMove(token: string): Move | null {
  if (token === "d" || token === "D") return DEAL;
  if (token === "r" || token === "R") return REDEAL;
  const match = TRANSFER.exec(token);
  if (!match) return null;
  const [, source, target, digits] = match;
  const from = parsePile(source.toUpperCase());
  const count = digits ? Number(digits) : null;
  if (!target) return moveBetween(from, { role: "foundation", index: 0 });
  if (target.toUpperCase() === "C") return { kind: "card", from, to: { role: "cell", index: null }, count };
  return moveBetween(from, parsePile(target.toUpperCase()), count);
}

function parsePile(name: string): Pile {
  if (name === "W") return WASTE;
  if (name[0] === "F") return { role: "foundation", index: SUITS.indexOf(name[1]) };
  return name[0] === "C" ? { role: "cell", index: Number(name.slice(1)) - 1 } : column(Number(name) - 1);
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
  const message = `Token ${position}, ${quote(token)}, is not a move. Moves look like 3-7, 3-7x2, 3-f, w-7, 3-c2, d or r.`;
  throw new InputError("unreadable-log", message, { token, position });
}
