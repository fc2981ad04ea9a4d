import { type Card, continuesRun, type Position, rankOf } from "../../engine/index.js";
import { type Arrangement, type Box, type Point, type Size, stripOf } from "./geometry.js";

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
/** With room to spare, small cards show more than their index, to be easier to touch. */
const FINGER_PX = 21;

const sum = (numbers: number[]): number => numbers.reduce((total, n) => total + n, 0);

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
    const steps = fan(pile, faceDown, size, height, peek?.pile === index ? peek.depth : null);
    const spot = pileSpot(index);
    return pile.map((card, depth) => {
      return {
        card,
        spot,
        depth,
        faceUp: depth >= faceDown,
        x,
        y: Math.round(y + sum(steps.slice(0, depth))),
      };
    });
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

/**
 * How much shows of each covered card. Short of room, those that tell least give way first:
 * the backs, and the inside of a run, which its two ends imply.
 */
function fan(pile: Card[], faceDown: number, size: Size, height: number, peek: number | null): number[] {
  const strip = stripOf(size);
  const room = Math.max(height - size.height, 0);
  const limits = pile.slice(0, -1).map((card, i) => {
    if (i < faceDown) return { most: Math.max(size.width / 9, 7), least: 2 };
    if (peek !== null && Math.abs(i - peek) < 2) return { most: strip, least: strip, isFixed: true };
    const isInner = i > faceDown && continuesRun(pile[i - 1], card) && continuesRun(card, pile[i + 1]);
    return { most: Math.max(strip, FINGER_PX), least: strip * (isInner ? 0.35 : 0.9) };
  });
  const most = sum(limits.map((limit) => limit.most));
  const least = sum(limits.map((limit) => limit.least));
  const fixed = sum(limits.map((limit) => (limit.isFixed ? strip : 0)));
  return limits.map((limit) => {
    if (most <= room || limit.isFixed) return limit.most;
    if (least > room) return (limit.least * Math.max(room - fixed, 0)) / (least - fixed);
    return limit.least + ((limit.most - limit.least) * (room - least)) / (most - least);
  });
}
