import { type Card, continuesRun, rankOf } from "./card.js";
import type { PileMove } from "./move.js";

/** Where every card lies. Lists of cards run from the bottom to the top. */
export interface Position {
  piles: Card[][];
  /** How many cards at the bottom of each pile are face down. */
  faceDown: number[];
  /** In dealing order. */
  stock: Card[];
  /** Only in a game that has one. */
  waste?: Card[];
  /** Only in a game that has them. Each holds one card or none. */
  cells?: Card[][];
  /** One list for each suit, from its Ace; or in Spider the runs taken off, in that order. */
  foundations: Card[][];
  /** Päckchen: the cards of the opening deal and of each redeal since, to recognise a repeat. */
  arrangements: (readonly Card[])[];
  /** Päckchen: whether the latest of those had come up before. */
  isRepeat: boolean;
}

export const copyPosition = (position: Position): Position => ({
  piles: position.piles.map((pile) => pile.slice()),
  faceDown: position.faceDown.slice(),
  stock: position.stock.slice(),
  ...(position.waste && { waste: position.waste.slice() }),
  ...(position.cells && { cells: position.cells.map((cell) => cell.slice()) }),
  foundations: position.foundations.map((foundation) => foundation.slice()),
  arrangements: position.arrangements.slice(),
  isRepeat: position.isRepeat,
});

export const topOf = (pile: readonly Card[]): Card => pile[pile.length - 1];

export const countEmpty = (piles: readonly Card[][]): number =>
  piles.filter((pile) => pile.length === 0).length;

/** How many cards at the top of a pile are face up, of one suit and falling by one. */
export function runLength(position: Position, index: number): number {
  const pile = position.piles[index];
  const lowest = position.faceDown[index];
  let start = pile.length - 1;
  while (start > lowest && continuesRun(pile[start - 1], pile[start])) start--;
  return pile.length - Math.max(start, 0);
}

/** How many cards a legal move takes where runs are of one suit. `Rules.cardsMoved` serves every game. */
export function movedCount(position: Position, { from, to, count }: PileMove): number {
  const target = position.piles[to];
  if (target.length === 0) return count ?? runLength(position, from);
  return rankOf(topOf(target)) - rankOf(topOf(position.piles[from]));
}

export function moveCards(position: Position, move: PileMove): void {
  const source = position.piles[move.from];
  const target = position.piles[move.to];
  const count = movedCount(position, move);
  // Plain pushes and pops are several times quicker than splice.
  for (let i = source.length - count; i < source.length; i++) target.push(source[i]);
  for (let i = 0; i < count; i++) source.pop();
}

/** Turns up a column's top card, if it lies face down. */
export function turnUp({ piles, faceDown }: Position, column: number): void {
  if (faceDown[column] > 0 && faceDown[column] === piles[column].length) faceDown[column]--;
}
