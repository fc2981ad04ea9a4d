import { type Card, faceOf, type Game, type Position } from "../../engine/index.js";
import { copyPosition } from "../../engine/position.js";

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

/** Päckchen hides nothing. */
export interface PaeckchenSight {
  readonly variant: "paeckchen";
  readonly position: Position;
}

/** All that the coach is ever told about a game. */
export type Sight = SpiderSight | PaeckchenSight;

/** What a player sees of a game now. Twins look alike, so cards are reduced to rank and suit. */
export function sightOf({ variant, position }: Game): Sight {
  return variant === "paeckchen"
    ? { variant, position: copyPosition(position) }
    : spiderSight(variant, position);
}

export const spiderSight = (variant: SpiderVariant, position: Position): SpiderSight => ({
  variant,
  faceUp: position.piles.map((pile, column) => pile.slice(position.faceDown[column]).map(faceOf)),
  faceDown: position.faceDown.slice(),
  stockSize: position.stock.length,
  completed: position.foundations.map(([king]) => faceOf(king)),
});
