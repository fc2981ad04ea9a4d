import { type Game, type Move, type Pile, samePile } from "../../../engine/index.js";
import { type Box, boundsOf, boxAt, type Point, type Size } from "../layout/geometry.js";
import type { Placement, Spot } from "../layout/placement.js";
import { aimOf, takenBy } from "../play/moves.js";

/** A move that is pointed out: the better one, as a hint's is too, or the one that was played. */
export interface Arrow {
  kind: "better" | "played";
  /** Around the cards that move, or the stock. */
  from: Box;
  /** The card or the empty place that they go on. Null for the stock's moves. */
  to: Box | null;
}

export interface Laid {
  card: Size;
  cards: readonly Placement[];
  spots: readonly Spot[];
}

export function arrowOf(game: Game, kind: Arrow["kind"], move: Move, { card, cards, spots }: Laid): Arrow {
  function boxOfTop(pile: Pile, count: number): Box {
    const top: Point[] = cards.filter((placed) => samePile(placed.pile, pile)).slice(-count);
    const place = spots.filter((spot) => samePile(spot.pile, pile)).map(({ box }) => box);
    return boundsOf((top.length > 0 ? top : place).map(({ x, y }) => boxAt(x, y, card)));
  }
  const taken = takenBy(game, move);
  const aim = boxOfTop(aimOf(game, move), 1);
  return taken ? { kind, from: boxOfTop(taken.pile, taken.count), to: aim } : { kind, from: aim, to: null };
}
