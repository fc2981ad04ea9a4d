import { type Card, REDEAL } from "../../engine/index.js";
import {
  type Arrangement,
  type Box,
  columns,
  fitCard,
  type GameDesign,
  HEADROOM,
  marginOf,
  type Size,
  stripOf,
  times,
} from "./geometry.js";

const PACKETS = 12;
const HALF = PACKETS / 2;
const SUITS = 4;

/** The room below a foundation for the name of its next card. */
const CAPTION = 22;

export const paeckchen: GameDesign = {
  stockMove: REDEAL,
  buildsFoundations: true,
  arrange(board, { piles }) {
    const options = [
      belowRow(board, fitCard(board, HALF, 8.6), piles, HALF),
      belowRow(board, fitCard(board, PACKETS, 5.6), piles, PACKETS),
      besideRail(board, fitCard(board, HALF + 2.3, 7.2), piles),
    ];
    return options.reduce((best, option) => (option.card.width > best.card.width ? option : best));
  },
};

/** The redeal and the foundations lie in a row above the packets. */
function belowRow(board: Size, card: Size, piles: Card[][], perRow: number): Arrangement {
  const left = columns(board, card, perRow);
  const y = marginOf(card);
  const top = y + card.height + CAPTION;
  return {
    card,
    stock: { ...card, x: left(0), y },
    foundations: times(SUITS, (suit) => ({ ...card, x: left(perRow - SUITS + suit), y })),
    piles: packets(piles, card, perRow, left, top, board.height - top),
  };
}

/** On a wide board they form a block at the side. */
function besideRail(board: Size, card: Size, piles: Card[][]): Arrangement {
  const left = columns(board, card, HALF + 2.3);
  const top = marginOf(card) / 2;
  const row = (index: number): number => top + HEADROOM + index * (card.height + CAPTION + top);
  return {
    card,
    stock: { ...card, x: left(0.5), y: row(2) },
    foundations: times(SUITS, (suit) => ({ ...card, x: left(suit % 2), y: row(suit >> 1) })),
    piles: packets(piles, card, HALF, (column) => left(column + 2.3), top, board.height - top),
  };
}

/** One or two rows of packets. Two share the height by the length of their longest packets. */
function packets(
  piles: Card[][],
  card: Size,
  perRow: number,
  left: (column: number) => number,
  top: number,
  height: number,
): Box[] {
  const need = (row: Card[][]): number =>
    HEADROOM + card.height + stripOf(card) * Math.max(4, ...row.map((pile) => pile.length));
  const [upper, lower] = [need(piles.slice(0, HALF)), need(piles.slice(HALF))];
  const first = perRow === PACKETS ? height : Math.min((height * upper) / (upper + lower), upper * 1.2);
  return piles.map((_, i) => ({
    x: left(i % perRow),
    y: top + HEADROOM + (i < perRow ? 0 : first),
    width: card.width,
    height: (i < perRow ? first : height - first) - HEADROOM - 6,
  }));
}
