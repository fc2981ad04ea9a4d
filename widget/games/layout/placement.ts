import {
  type Card,
  cardsIn,
  type Game,
  type Pile,
  type Role,
  rankOf,
  samePile,
} from "../../../engine/index.js";
import { designOf } from "../designs.js";
import { spread } from "./fan.js";
import type { Arrangement, Box, CardSize, Point } from "./geometry.js";

/** In the order in which the keyboard and a screen reader meet them. */
export const ROLES: readonly Role[] = ["column", "stock", "waste", "cell", "foundation"];

/** A pile's card, counted from the bottom. */
export interface CardInPile {
  pile: Pile;
  depth: number;
}

/** Where one card is drawn. */
export interface Placement extends CardInPile, Point {
  card: Card;
  faceUp: boolean;
  /** Whether another card lies exactly on it. */
  buried: boolean;
  /** In degrees. */
  angle?: number;
}

/** A pile and its place on the felt. */
export interface Spot {
  pile: Pile;
  box: Box;
}

/** A stock's box has room for the heaps of five deals. */
const STOCK_STEPS = 4;

/** A game that deals fewer columns as it goes on leaves their places out. */
export const spotsOf = ({ position }: Game, { places }: Arrangement): Spot[] =>
  ROLES.flatMap((role) =>
    (places[role] ?? [])
      .slice(0, role === "column" ? position.piles.length : undefined)
      .map((box, index) => ({ pile: { role, index }, box })),
  );

/** Places every card, each pile's from the bottom up. A crowded column opens around `peek`. */
export function placeCards(game: Game, arrangement: Arrangement, peek: CardInPile | null): Placement[] {
  return spotsOf(game, arrangement).flatMap((spot) => {
    const { pile, box } = spot;
    const cards = bottomUp(game, pile);
    const peeked = peek && samePile(peek.pile, pile) ? peek.depth : undefined;
    const points = offsetsOf(game, spot, arrangement.card, peeked).map(({ x, y }) => ({
      x: Math.round(box.x + x),
      y: Math.round(box.y + y),
    }));
    return cards.map((card, depth) => {
      const [at, next] = [points[depth], points[depth + 1]];
      const buried = at.x === next?.x && at.y === next.y;
      return { ...at, card, pile, depth, buried, faceUp: depth >= faceDownIn(game, pile) };
    });
  });
}

export function faceDownIn({ position }: Game, { role, index }: Pile): number {
  if (role === "stock") return position.stock.length;
  return role === "column" ? position.faceDown[index] : 0;
}

/** The stock is dealt from its first card, and a finished run shows its King. */
function bottomUp({ position }: Game, pile: Pile): Card[] {
  const cards = cardsIn(position, pile);
  if (pile.role === "stock") return cards.toReversed();
  return pile.role === "foundation" ? cards.toSorted((a, b) => rankOf(a) - rankOf(b)) : cards;
}

/** A column fans downwards. The stock spreads a heap for each deal over its box, and the waste its last draw. */
function offsetsOf(game: Game, { pile, box }: Spot, card: CardSize, peek: number | undefined): Point[] {
  const { position, rules } = game;
  if (pile.role === "column") {
    const style = { ...designOf(game).fan, card, peek };
    return spread(position, pile.index, style, box.height).map((y) => ({ x: 0, y }));
  }
  const cards = cardsIn(position, pile);
  const perDeal = Math.max(rules.cardsPerDeal, 1);
  const beneathFan = Math.max(cards.length - perDeal, 0);
  return cards.map((_, depth) => {
    const along =
      pile.role === "stock"
        ? Math.floor(depth / perDeal) / STOCK_STEPS
        : Math.max(depth - beneathFan, 0) / Math.max(perDeal - 1, 1);
    return { x: along * (box.width - card.width), y: along * (box.height - card.height) };
  });
}
