import {
  type Card,
  isRed,
  KING,
  type Move,
  moveBetween,
  type Pile,
  type Position,
} from "../../engine/index.js";
import { countOf, fromOf, type PackedMove, toOf } from "../packed-move.js";

// The piles are numbered: the columns, then the cells, then a foundation for each suit.
export const COLUMNS = 8;
export const FIRST_CELL = 8;
export const FIRST_FOUNDATION = 12;
export const PILES = 16;
export const SUIT_COUNT = 4;

/** A pile has this many slots. Its first holds no card, so that an empty pile has a top too. */
export const PILE_SLOTS = 32;
export const pileAt = (slot: number): number => slot >> 5;
export const rowAt = (slot: number): number => slot & 31;

/** Sets of piles, with a bit for each. */
export const ALL_COLUMNS = 0x0ff;
export const ALL_CELLS = 0xf00;

export const KEY_WORDS = 8;
const CARD_CODES = 64;

const FITS = Uint8Array.from({ length: CARD_CODES ** 2 }, (_, pair) => {
  const [under, card] = [pair >> 6, pair & 63];
  return Number((under & 15) === (card & 15) + 1 && isRed(under) !== isRed(card));
});

/** Whether a card may be put on another in a column. */
export const fits = (under: Card, card: Card): boolean => FITS[(under << 6) | card] === 1;

// What a card lies on. A card that does not fit there has not moved yet, so which card that is needs no saying.
const ON_FOUNDATION = 0;
const IN_CELL = 1;
const ON_TABLE = 2;
const AS_DEALT = 3;
/** This and the next stand for the two cards that it fits. */
const ON_FITTING = 4;

/** A position that changes in place, and can take its moves back. */
export class Board {
  /** By slot. */
  readonly cards = new Uint8Array(PILES * PILE_SLOTS);
  /** The slot of each card. */
  readonly slots = new Uint16Array(CARD_CODES);
  /** The slot of each pile's top card. */
  readonly tops = new Uint16Array(PILES);
  /** For each pile, the slot up to which nothing has changed. Whoever keeps figures by slot raises it again. */
  readonly settled = new Uint16Array(PILES);
  /** Four bits for what each card lies on. They tell positions apart exactly, but not the order of columns or cells. */
  readonly key = new Int32Array(KEY_WORDS);
  /** The set of empty piles. */
  empty = 0;
  /** How many moves have been played. */
  played = 0;
  private readonly history: PackedMove[] = [];

  constructor({ piles, cells = [], foundations }: Position) {
    [...piles, ...cells, ...foundations].forEach((cards, pile) => {
      const base = pile * PILE_SLOTS;
      this.settled[pile] = base;
      this.tops[pile] = base + cards.length;
      if (cards.length === 0) this.empty |= 1 << pile;
      cards.forEach((card, row) => {
        this.cards[base + row + 1] = card;
        this.slots[card] = base + row + 1;
        this.noteSupport(base + row + 1);
      });
    });
  }

  get isWon(): boolean {
    return (~this.empty & (ALL_COLUMNS | ALL_CELLS)) === 0;
  }

  /** The highest rank on a suit's foundation. */
  rankUp(suit: number): number {
    return rowAt(this.tops[FIRST_FOUNDATION + suit]);
  }

  /** Whether a card is the one that its foundation waits for. */
  isNext(card: Card): boolean {
    return (card & 15) === this.rankUp(card >> 4) + 1;
  }

  /** Whether a card is the top of a column. */
  isOpen(card: Card): boolean {
    const slot = this.slots[card];
    return pileAt(slot) < COLUMNS && this.tops[pileAt(slot)] === slot;
  }

  /** The pile from which a suit's next card could go up now, or -1. */
  pileWithNext(suit: number): number {
    const rank = this.rankUp(suit);
    if (rank === KING) return -1;
    const slot = this.slots[(suit << 4) + rank + 1];
    return this.tops[pileAt(slot)] === slot ? pileAt(slot) : -1;
  }

  play(move: PackedMove): void {
    this.history[this.played++] = move;
    this.carry(fromOf(move), toOf(move), countOf(move));
  }

  /** Takes moves back until this many are left. */
  rewind(played: number): void {
    while (this.played > played) {
      const move = this.history[--this.played];
      this.carry(toOf(move), fromOf(move), countOf(move));
    }
  }

  /** The moves played. */
  line(): PackedMove[] {
    return this.history.slice(0, this.played);
  }

  private carry(from: number, to: number, count: number): void {
    const { cards, slots, tops } = this;
    const left = tops[from] - count;
    const under = tops[to];
    for (let i = 1; i <= count; i++) {
      const card = cards[left + i];
      cards[under + i] = card;
      slots[card] = under + i;
    }
    tops[from] = left;
    tops[to] = under + count;
    if (left < this.settled[from]) this.settled[from] = left;
    this.empty = (this.empty & ~(1 << to)) | (rowAt(left) === 0 ? 1 << from : 0);
    this.noteSupport(under + 1);
  }

  private noteSupport(slot: number): void {
    const card = this.cards[slot];
    const bit = (card & 7) * 4;
    this.key[card >> 3] = (this.key[card >> 3] & ~(15 << bit)) | (this.supportAt(slot) << bit);
  }

  private supportAt(slot: number): number {
    if (pileAt(slot) >= FIRST_CELL) return pileAt(slot) >= FIRST_FOUNDATION ? ON_FOUNDATION : IN_CELL;
    if (rowAt(slot) === 1) return ON_TABLE;
    const under = this.cards[slot - 1];
    return fits(under, this.cards[slot]) ? ON_FITTING + (under >> 5) : AS_DEALT;
  }
}

const ENGINE_PILES = Array.from({ length: PILES }, (_, pile): Pile => {
  if (pile < FIRST_CELL) return { role: "column", index: pile };
  if (pile < FIRST_FOUNDATION) return { role: "cell", index: pile - FIRST_CELL };
  return { role: "foundation", index: pile - FIRST_FOUNDATION };
});

export const engineMove = (move: PackedMove): Move =>
  moveBetween(ENGINE_PILES[fromOf(move)], ENGINE_PILES[toOf(move)], countOf(move));
