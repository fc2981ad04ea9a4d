// The moves that a search tries. Whatever is left out here is never needed for a win, so trying them all is a proof.

import { ACE, rankOf } from "../../engine/index.js";
import { countBits, lowestBit } from "../bits.js";
import { type PackedMove, packMove } from "../packed-move.js";
import {
  ALL_CELLS,
  ALL_COLUMNS,
  type Board,
  COLUMNS,
  FIRST_CELL,
  FIRST_FOUNDATION,
  fits,
  pileAt,
  rowAt,
  SUIT_COUNT,
} from "./board.js";

/** More than any position has. */
export const MOST_MOVES = 128;

// In the engine's order of suits, flipping one bit changes the colour, and flipping both keeps it.
export const OTHER_COLOUR = 1;
export const OTHER_COLOUR_TOO = 2;
export const SAME_COLOUR = 3;

/** A card is of no more use in a column once all that could be built on it could go up instead. */
function isSafe(board: Board, suit: number): boolean {
  const rank = board.rankUp(suit) + 1;
  const others = Math.min(board.rankUp(suit ^ OTHER_COLOUR), board.rankUp(suit ^ OTHER_COLOUR_TOO));
  return rank <= others + 1 || (rank === others + 2 && rank <= board.rankUp(suit ^ SAME_COLOUR) + 3);
}

export const sendSafeUp = (board: Board): void => sendUp(board, true);
export const sendAllUp = (board: Board): void => sendUp(board, false);

function sendUp(board: Board, onlySafe: boolean): void {
  for (let before = -1; before < board.played; ) {
    before = board.played;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const pile = board.pileWithNext(suit);
      if (pile >= 0 && (!onlySafe || isSafe(board, suit)))
        board.play(packMove(pile, FIRST_FOUNDATION + suit, 1));
    }
  }
}

/** Adds the moves to the foundations to a list of `length` moves, and gives its new length. */
export function listMovesUp(board: Board, list: Int32Array, length: number): number {
  for (let suit = 0; suit < SUIT_COUNT; suit++) {
    const pile = board.pileWithNext(suit);
    if (pile >= 0) list[length++] = packMove(pile, FIRST_FOUNDATION + suit, 1);
  }
  return length;
}

/** Lists the moves to columns and cells, and gives their number. */
export function listMoves(board: Board, list: Int32Array): number {
  const cells = board.empty & ALL_CELLS;
  const columns = board.empty & ALL_COLUMNS;
  const room = (1 + countBits(cells)) << countBits(columns);
  let length = listBuilds(board, room, list);
  // Empty columns are all alike, and so are empty cells: the first stands for the rest.
  if (columns !== 0) length = listFills(board, lowestBit(columns), room >> 1, list, length);
  if (cells === 0) return length;
  for (let from = 0; from < COLUMNS; from++)
    if (rowAt(board.tops[from]) > 0) list[length++] = packMove(from, lowestBit(cells), 1);
  return length;
}

/** The moves onto a card. */
function listBuilds(board: Board, room: number, list: Int32Array): number {
  const { cards, slots, tops } = board;
  let length = 0;
  for (let to = 0; to < COLUMNS; to++) {
    const top = cards[tops[to]];
    if (rankOf(top) <= ACE) continue;
    for (let flip = OTHER_COLOUR; flip <= OTHER_COLOUR_TOO; flip++) {
      const slot = slots[(top - 1) ^ (flip << 4)];
      const from = pileAt(slot);
      const count = tops[from] - slot + 1;
      if (from < FIRST_FOUNDATION && count <= room && runLength(board, from, count) === count)
        list[length++] = packMove(from, to, count);
    }
  }
  return length;
}

/** The moves into an empty column. Any other part of a run can get there card by card, through the cells. */
function listFills(board: Board, to: number, room: number, list: Int32Array, length: number): number {
  const { cards, tops } = board;
  const hasCell = (board.empty & ALL_CELLS) !== 0;
  for (let from = 0; from < FIRST_FOUNDATION; from++) {
    const height = rowAt(tops[from]);
    if (height === 0) continue;
    const most = runLength(board, from, room);
    for (let count = 1; count <= most; count++) {
      // A whole column would only change places.
      if (from < FIRST_CELL && count === height) break;
      const freesNext = board.isNext(cards[tops[from] - count]);
      if (count === most || freesNext || (count === 1 && !hasCell))
        list[length++] = packMove(from, to, count);
    }
  }
  return length;
}

/** How many cards at the top of a pile form a run, counting no further than `most`. */
function runLength({ cards, tops }: Board, pile: number, most: number): number {
  const top = tops[pile];
  let length = 1;
  while (length < most && fits(cards[top - length], cards[top - length + 1])) length++;
  return length;
}

/** A move, after which the safe cards go up; or with {@link THEN_ALL_UP} added, all that can. */
export type Turn = number;

export const NO_MOVE: PackedMove = 0;
export const THEN_ALL_UP = 1 << 12;

export function playTurn(board: Board, turn: Turn): void {
  const move = turn & ~THEN_ALL_UP;
  if (move !== NO_MOVE) board.play(move);
  sendUp(board, move === turn);
}
