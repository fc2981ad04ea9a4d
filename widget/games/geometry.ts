export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

/** The part of the felt that cards may use, in pixels. */
export interface Room extends Size {
  /** The height of a line of small print, such as a pile's number. It follows the browser's font size. */
  line: number;
}

/** Where a game's spots lie. */
export interface Arrangement {
  card: Size;
  /** Each with all the room that its fan may use. */
  piles: Box[];
  foundations: Box[];
  stock: Box;
}

const CARD_RATIO = 1.4;

/** The gap below a pile. */
export const FOOT = 6;

export const cardOfWidth = (width: number): Size => ({ width, height: Math.round(width * CARD_RATIO) });

/** The width of the widest card of which `across` fit side by side, and `down` widths fit from top to bottom. */
export function fittingWidth({ width, height }: Size, across: number, down: number): number {
  const gap = Math.min(width / 130, 16);
  return Math.max(Math.floor(Math.min((width - gap) / across - gap, height / down)), 10);
}

/** Gives the middle of each of `count` evenly spaced columns for cards of this width, centred in the room. */
export function columns(room: Size, width: number, count: number): (column: number) => number {
  const pitch = Math.min((room.width + width) / (count + 1), width * 1.25);
  return (column) => (room.width + pitch * (2 * column - count + 1)) / 2;
}

export const marginOf = (card: Size): number => Math.round(card.width / 7);

export const times = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));
