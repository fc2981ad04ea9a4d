import type { Role } from "../../../engine/index.js";
import { indexScaleOf } from "../../art/index-size.js";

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

export interface CardSize extends Size {
  /** How much larger than usual its rank and suit are printed. */
  indexScale: number;
}

/** Where a game's piles lie, each with all the room that its cards may spread over. */
export type Places = Partial<Record<Role, Box[]>>;

export interface Arrangement {
  card: CardSize;
  places: Places;
}

const CARD_RATIO = 1.4;

/** The gap below a pile. */
export const FOOT = 6;

export const cardOfWidth = (width: number, largeRanks: boolean): CardSize => ({
  width,
  height: Math.round(width * CARD_RATIO),
  indexScale: indexScaleOf(width, largeRanks),
});

export const boxAt = (x: number, y: number, { width, height }: Size): Box => ({ x, y, width, height });

/** The least box around some others. */
export function boundsOf(boxes: Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}

/** The share of `a` that lies in `b`. */
export function overlap(a: Box, b: Box): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return (Math.max(across, 0) * Math.max(down, 0)) / (a.width * a.height);
}

/** The width of the widest card of which `across` fit side by side, and `down` widths fit from top to bottom. */
export function fittingWidth({ width, height }: Size, across: number, down: number): number {
  const gap = Math.min(width / 130, 16);
  return Math.max(Math.floor(Math.min((width - gap) / across - gap, height / down)), 10);
}

/** Gives the middle of each of `count` evenly spaced columns for cards of this width, centred in the room. */
export function columnMiddles(room: Size, width: number, count: number): (column: number) => number {
  const pitch = Math.min((room.width + width) / (count + 1), width * 1.25);
  return (column) => (room.width + pitch * (2 * column - count + 1)) / 2;
}

export const marginOf = (card: Size): number => Math.round(card.width / 7);

export const times = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));

/** A column that reaches down to the foot of the room. */
export const columnAt = (x: number, y: number, { width }: Size, room: Size): Box => ({
  x,
  y,
  width,
  height: room.height - y - FOOT,
});

/** Under this height, a row above the columns would leave them too short. */
export const isLow = ({ height }: Size): boolean => height < 400;
