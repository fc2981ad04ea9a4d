import { type Card, faceOf, type Position } from "../../../engine/index.js";

export const SPIDERS = ["spider-1", "spider-2", "spider-4"] as const;
export type SpiderVariant = (typeof SPIDERS)[number];

/** A Spider table as its player sees it. Cards that lie face down are only counted. */
export interface SpiderSight {
  readonly variant: SpiderVariant;
  /** The face-up cards of each column, from the bottom to the top. */
  readonly faceUp: readonly (readonly Card[])[];
  readonly faceDown: readonly number[];
  readonly stockSize: number;
  /** The King of each run taken off. */
  readonly completed: readonly Card[];
}

/** Twins look alike, so cards are reduced to rank and suit. */
export const spiderSight = (variant: SpiderVariant, position: Position): SpiderSight => ({
  variant,
  faceUp: position.piles.map((pile, column) => pile.slice(position.faceDown[column]).map(faceOf)),
  faceDown: position.faceDown.slice(),
  stockSize: position.stock.length,
  completed: position.foundations.map(([king]) => faceOf(king)),
});
