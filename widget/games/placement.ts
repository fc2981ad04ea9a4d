import { type Card, type Position, rankOf } from "../../engine/index.js";
import { spread } from "./fan.js";
import type { Arrangement, Box, Point, Size } from "./geometry.js";

/** A place that cards lie in, and that a player can aim at. */
export interface Spot {
  kind: "pile" | "foundation" | "stock";
  index: number;
}

export const STOCK: Spot = { kind: "stock", index: 0 };

export const pileSpot = (index: number): Spot => ({ kind: "pile", index });

export const isSameSpot = (a: Spot, b: Spot): boolean => a.kind === b.kind && a.index === b.index;

/** A pile's card, counted from the bottom. */
export interface CardInPile {
  pile: number;
  depth: number;
}

/** Where one card is drawn. */
export interface Placement extends Point {
  card: Card;
  spot: Spot;
  /** From the bottom of its spot. */
  depth: number;
  faceUp: boolean;
  /** Whether another card lies exactly on it. */
  buried?: boolean;
  /** In degrees. */
  angle?: number;
}

export const STOCK_DEAL = 10;
const STOCK_STEPS = 4;

/** Places every card, each spot's from the bottom up. A crowded pile opens around `peek`. */
export function placeCards(
  position: Position,
  arrangement: Arrangement,
  peek: CardInPile | null,
): Placement[] {
  const { card: size } = arrangement;
  const piles = position.piles.flatMap((pile, index) => {
    const { x, y, height } = arrangement.piles[index];
    const faceDown = position.faceDown[index];
    const offsets = spread(position, index, size, height, peek?.pile === index ? peek.depth : undefined);
    const spot = pileSpot(index);
    return pile.map((card, depth) => ({
      card,
      spot,
      depth,
      faceUp: depth >= faceDown,
      x,
      y: Math.round(y + offsets[depth]),
    }));
  });
  const foundations = position.foundations.flatMap((cards, index) => {
    const { x, y } = arrangement.foundations[index];
    const spot: Spot = { kind: "foundation", index };
    return cards
      .toSorted((a, b) => rankOf(a) - rankOf(b))
      .map((card, depth) => ({ card, spot, depth, faceUp: true, buried: depth < cards.length - 1, x, y }));
  });
  return [...placeStock(position.stock, arrangement.stock, size), ...piles, ...foundations];
}

/** One heap for each deal that is left, spread over the stock's box. */
function placeStock(stock: Card[], box: Box, size: Size): Placement[] {
  return stock.toReversed().map((card, depth) => {
    const along = Math.floor(depth / STOCK_DEAL) / STOCK_STEPS;
    return {
      card,
      spot: STOCK,
      depth,
      faceUp: false,
      buried: (depth + 1) % STOCK_DEAL > 0,
      x: Math.round(box.x + along * (box.width - size.width)),
      y: Math.round(box.y + along * (box.height - size.height)),
    };
  });
}
