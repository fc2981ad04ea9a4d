import { type Card, type Game, type Position, RULES, type Variant } from "../../../engine/index.js";
import { copyPosition } from "../../../engine/position.js";
import { isStockSeen } from "../../advice/lines.js";

/** Stands for a card that the player has not seen. */
export const UNSEEN: Card = 0;

/** A Klondike table as its player knows it, who remembers every card that was drawn. */
export interface KlondikeSight {
  readonly variant: Variant;
  /** With {@link UNSEEN} for each face-down card, and for the stock until it has been through the waste. */
  readonly position: Position;
}

export function klondikeSight(game: Game): KlondikeSight {
  const position = copyPosition(game.position);
  for (const [column, pile] of position.piles.entries()) pile.fill(UNSEEN, 0, position.faceDown[column]);
  if (!isStockSeen(game)) position.stock.fill(UNSEEN);
  return { variant: game.variant, position };
}

export function unseenCards({ variant, position }: KlondikeSight): Card[] {
  const { piles, stock, waste = [], foundations } = position;
  const seen = new Set([...piles, stock, waste, ...foundations].flat());
  return RULES[variant].deck.filter((card) => !seen.has(card));
}

/** The position that a sight would be if the unseen cards lay in this order. */
export function filledIn({ position }: KlondikeSight, cards: readonly Card[]): Position {
  let used = 0;
  const fill = (pile: readonly Card[]): Card[] =>
    pile.map((card) => (card === UNSEEN ? cards[used++] : card));
  return { ...position, piles: position.piles.map(fill), stock: fill(position.stock) };
}
