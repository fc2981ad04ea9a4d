import { type Card, continuesRun, KING, type Position, rankOf } from "../../engine/index.js";
import { countEmpty } from "../../engine/position.js";

/** The face-up cards under a card of which something is true. */
function cardsUnder({ piles, faceDown }: Position, test: (under: Card, card: Card) => boolean): Card[] {
  return piles.flatMap((pile, column) =>
    pile.filter(
      (under, row) => row >= faceDown[column] && row + 1 < pile.length && test(under, pile[row + 1]),
    ),
  );
}

/** How many cards continue a run, on the table or taken off. */
export const joinCount = (position: Position): number =>
  cardsUnder(position, continuesRun).length + position.foundations.length * (KING - 1);

/** The cards on which a deal has laid one that does not fit. No move can make another. */
export const blockedCards = (position: Position): Card[] =>
  cardsUnder(position, (under, card) => rankOf(under) !== rankOf(card) + 1);

/** Which of two Fours a Three lies on counts for nothing, unless one is of its suit. */
export const standing = (position: Position): number[] => [
  position.foundations.length,
  joinCount(position),
  countEmpty(position.piles),
  -blockedCards(position).length,
];
