import type { DealSummary } from "../../client/index.js";
import { Game, type Move, parseLog, type Result } from "../../engine/index.js";
import { ownedKey } from "./owners.js";
import type { Unchecked } from "./store.js";

/** One way through a deal. */
export interface Line {
  moves: string;
  /** The undone moves, next one first. */
  future: string;
  /** In milliseconds. */
  elapsed: number;
}

/** A player's record of one deal. The fields after `assisted` are absent from the oldest records. */
export interface Save extends Line {
  assisted: boolean;
  deal?: DealSummary;
  result?: Result;
  /** The log of a win that was made before any help was taken. */
  wonUnaided?: string;
  /** What Undo brings back after a restart. */
  restarted?: Line;
  /** Copies that were played apart from this one, and that it does not contain. */
  others?: Line[];
}

type Cards = Pick<DealSummary, "variant" | "seed">;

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

export function asLine(value: unknown): Line {
  const { moves, future, elapsed } = { ...(value as Unchecked<Line>) };
  return {
    moves: asLog(moves),
    future: asLog(future),
    elapsed: typeof elapsed === "number" && elapsed > 0 ? elapsed : 0,
  };
}

export const othersOf = ({ others }: Unchecked<Save>): Line[] =>
  Array.isArray(others) ? others.map(asLine) : [];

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
  const lines = [asLine(ahead)];
  for (const line of [asLine(behind), ...othersOf(ahead), ...othersOf(behind), asLine(behind.restarted)]) {
    if (!lines.some((kept) => contains(kept, line))) lines.push(line);
  }
  const assisted = mine.assisted === true || theirs.assisted === true;
  const isUnaidedWin = assisted && ahead.result === "won" && !ahead.assisted;
  return {
    ...ahead,
    assisted,
    wonUnaided: isUnaidedWin ? ahead.moves : ahead.wonUnaided,
    others: lines.slice(1),
  };
}
