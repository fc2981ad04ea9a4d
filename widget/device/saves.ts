import type { DealSummary } from "../../client/index.js";
import { Game, type Move, parseLog, type Result } from "../../engine/index.js";
import type { Cards } from "./deals.js";
import { ownedKey } from "./owners.js";
import { asBest, type Best, better } from "./stars.js";
import type { Unchecked } from "./store.js";

/** One attempt at a deal. */
export interface Line {
  moves: string;
  /** The undone moves, next one first. */
  future: string;
  /** In milliseconds. */
  elapsed: number;
  /** The places, in both lists as one, of the moves that make one step of Undo with the move before them. */
  joined: number[];
}

/** A player's record of one deal. The fields after `assisted` are absent from older records. */
export interface Save extends Line {
  assisted: boolean;
  deal?: DealSummary;
  result?: Result;
  /** The log of a win that was made before any help was taken. */
  wonUnaided?: string;
  best?: Best;
  /** The id of the table at which it was last played. */
  table?: string;
  /** The attempts that Undo leads back to, and those that Redo leads on to, each in the order of play. */
  earlier?: Line[];
  later?: Line[];
  /** The one earlier attempt that release 1.1 kept. */
  restarted?: Line;
  /** Copies that were played apart from this one, and that it does not contain. */
  others?: Line[];
}

export const saveKey = ({ variant, seed }: Cards, owner: string): string =>
  ownedKey(`game:${variant}:${seed}`, owner);

export function cardsOfKey(key: string): Cards {
  const [, variant, seed] = key.split(/[: ]/);
  return { variant, seed: Number(seed) } as Cards;
}

export const countMoves = (log: string): number => log.match(/\S+/g)?.length ?? 0;

export function readMoves(log: string): Move[] {
  try {
    return parseLog(log);
  } catch {
    return [];
  }
}

/** The game after some moves; null if one of them is illegal. */
export function gameAfter({ variant, seed }: Cards, moves: readonly Move[]): Game | null {
  const game = Game.fromSeed(variant, seed);
  return game.playAll(moves) ? null : game;
}

const asLog = (value: unknown): string => (typeof value === "string" ? value : "");

function asLine(value: unknown): Line {
  const { moves, future, elapsed, joined } = { ...(value as Unchecked<Line>) };
  return {
    moves: asLog(moves),
    future: asLog(future),
    elapsed: typeof elapsed === "number" && elapsed > 0 ? elapsed : 0,
    joined: Array.isArray(joined) ? joined : [],
  };
}

const asLines = (value: unknown): Line[] => (Array.isArray(value) ? value.map(asLine) : []);

export interface Attempts {
  earlier: Line[];
  present: Line;
  later: Line[];
  others: Line[];
}

export const attemptsOf = (save: Unchecked<Save>): Attempts => ({
  earlier: asLines(save.restarted ? [save.restarted] : save.earlier),
  present: asLine(save),
  later: asLines(save.later),
  others: asLines(save.others),
});

const wholeLog = ({ moves, future }: Line): string => `${moves} ${future}`.trim();

/** Whether undo and redo reach every position of `part`. */
const contains = (whole: Line, part: Line): boolean =>
  wholeLog(part) === "" || `${wholeLog(whole)} `.startsWith(`${wholeLog(part)} `);

/** A win beats any other game, and a longer game a shorter. */
function progress(key: string, save: Unchecked<Save>): number {
  const game = gameAfter(cardsOfKey(key), readMoves(asLine(save).moves));
  return game?.result === "won" ? Number.MAX_VALUE : (game?.moves.length ?? 0);
}

/** The copy that has come further is played on, and the other is kept beside it unless it is part of it. */
export function mergeSaves(mine: Unchecked<Save>, theirs: Unchecked<Save>, key: string): object {
  const [ahead, behind] = progress(key, mine) >= progress(key, theirs) ? [mine, theirs] : [theirs, mine];
  const [kept, rest] = [ahead, behind].map(attemptsOf);
  const history = [...kept.earlier, kept.present, ...kept.later];
  const others: Line[] = [];
  for (const line of [rest.present, ...kept.others, ...rest.others, ...rest.earlier, ...rest.later]) {
    if (![...history, ...others].some((whole) => contains(whole, line))) others.push(line);
  }
  const assisted = mine.assisted === true || theirs.assisted === true;
  const isUnaidedWin = assisted && ahead.result === "won" && !ahead.assisted;
  return {
    ...ahead,
    assisted,
    wonUnaided: isUnaidedWin ? ahead.moves : ahead.wonUnaided,
    best: better(asBest(mine.best), asBest(theirs.best)),
    others,
  };
}
