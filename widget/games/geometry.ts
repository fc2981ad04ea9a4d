import type { Move, Position } from "../../engine/index.js";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

/** Where a game's places lie on a board of some size, in pixels. */
export interface Arrangement {
  card: Size;
  /** Each with all the room that its fan may use. */
  piles: Box[];
  foundations: Box[];
  stock: Box;
}

/** All that the table must know about a game beyond its rules. */
export interface GameDesign {
  /** What a press on the stock plays. */
  stockMove: Move;
  /** Whether the player moves cards to the foundations. If not, they go there by themselves. */
  buildsFoundations: boolean;
  arrange(board: Size, position: Position): Arrangement;
}

export const CARD_RATIO = 1.4;

/** The room above a pile for its number. */
export const HEADROOM = 16;

/** Small cards get a face with a large index. */
export const isCompact = (card: Size): boolean => card.width < 52;

/** How much of a covered card must show for its rank and suit to be read. */
export const stripOf = (card: Size): number => card.width * (isCompact(card) ? 0.47 : 0.32);

/** The widest card of which `across` fit side by side, and `down` widths fit from top to bottom. */
export function fitCard({ width, height }: Size, across: number, down: number): Size {
  const gap = Math.min(width / 130, 16);
  const fitting = Math.max(Math.floor(Math.min((width - gap) / across - gap, height / down)), 10);
  return { width: fitting, height: Math.round(fitting * CARD_RATIO) };
}

/** Gives the left edge of each of `count` evenly spaced columns, centred on the board. */
export function columns(board: Size, card: Size, count: number): (column: number) => number {
  const pitch = Math.min((board.width + card.width) / (count + 1), card.width * 1.25);
  return (column) => Math.round((board.width - card.width + pitch * (2 * column - count + 1)) / 2);
}

export const marginOf = (card: Size): number => Math.round(card.width / 7);

export const times = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));
