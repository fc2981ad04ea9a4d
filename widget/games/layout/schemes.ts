// Two ways to set out a game that has four foundations, and some piles to hold cards beside its columns.
import type { Game } from "../../../engine/index.js";
import type { Scheme } from "../design.js";
import {
  boxAt,
  type CardSize,
  columnAt,
  isLow,
  marginOf,
  type Places,
  type Point,
  type Size,
  times,
} from "./geometry.js";

const SUITS = 4;
/** The width of a strip at the side, in columns. */
const RAIL = 1.2;

const isSideways = (felt: Size): boolean => isLow(felt) && felt.width > felt.height * 1.2;

/** The piles that hold cards. `slot` gives the place of a card in their row or strip. */
export type Holders = (slot: (index: number) => Point, card: CardSize, game: Game) => Places;

/** The holders and the foundations share a row above the columns. */
export const belowRow = (columns: number, down: number, holders: Holders): Scheme => ({
  across: columns,
  down,
  suits: (felt) => !isSideways(felt),
  arrange(room, card, left, game) {
    const y = marginOf(card);
    const top = y + card.height + Math.round(y / 2) + room.line;
    // Each half of the row closes up a little, to leave a gap between the two.
    const inwards = (index: number): number => index * 0.975;
    return {
      ...holders((index) => ({ x: left(inwards(index)), y }), card, game),
      foundation: times(SUITS, (suit) => boxAt(left(columns - 1 - inwards(SUITS - 1 - suit)), y, card)),
      column: times(columns, (i) => columnAt(left(i), top, card, room)),
    };
  },
});

/** In a low, wide room each has a strip at one side, which leaves the columns the whole height. */
export const betweenRails = (columns: number, holders: Holders): Scheme => ({
  across: columns + 2 * RAIL,
  down: 6.5,
  suits: isSideways,
  arrange(room, card, left, game) {
    const gap = Math.round(marginOf(card) / 2);
    const top = room.line + gap;
    const row = (index: number): number => Math.round(top + index * (card.height + gap));
    return {
      ...holders((index) => ({ x: left(0), y: row(index) }), card, game),
      foundation: times(SUITS, (suit) => boxAt(left(columns - 1 + 2 * RAIL), row(suit), card)),
      column: times(columns, (i) => columnAt(left(i + RAIL), top, card, room)),
    };
  },
});
