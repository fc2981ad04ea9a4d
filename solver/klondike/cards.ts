// Sets of cards as bits. A card's kind is its rank and colour, and the two cards of a kind are twins.
// A set of kinds is one number: the black ranks from bit 0, and the red ranks from bit 16.
// A set of cards is two such numbers: half A for spades and hearts, and half B for clubs and diamonds.
import { type Card, isRed, KING, makeCard, rankOf, suitOf } from "../../engine/index.js";

/** A card as the place of its bit: 0 to 31 in half A, and 32 to 63 in half B. */
export type Bit = number;

export const HALF_B = 32;
const RED = 16;

export const ACES = 1 | (1 << RED);
export const KINGS = ACES << (KING - 1);
export const ALL_KINDS = (KINGS << 1) - ACES;

export const bitOf = (card: Card): Bit =>
  (suitOf(card) >> 1) * HALF_B + (isRed(card) ? RED : 0) + rankOf(card) - 1;

/** The engine's suits, in the order of their bits. */
const SUIT_ORDER = [0, 1, 3, 2];

export const rankIn = (bit: Bit): number => (bit & (RED - 1)) + 1;
export const suitIn = (bit: Bit): number => SUIT_ORDER[bit >> 4];
export const cardOf = (bit: Bit): Card => makeCard(rankIn(bit), suitIn(bit));

export const kindOf = (bit: Bit): number => 1 << (bit & 31);
export const inA = (bit: Bit): number => (bit < HALF_B ? kindOf(bit) : 0);
export const inB = (bit: Bit): number => (bit < HALF_B ? 0 : kindOf(bit));

/** In a card's half: the lower cards of its suit. */
export const lowerInSuit = (bit: Bit): number => kindOf(bit) - kindOf(bit & RED);

/** The kinds that these can lie on: one rank higher, in the other colour. */
export const above = (kinds: number): number => ((kinds << (RED + 1)) | (kinds >>> (RED - 1))) & ALL_KINDS;

/** The kinds that can lie on these. */
export const below = (kinds: number): number => ((kinds << (RED - 1)) | (kinds >>> (RED + 1))) & ALL_KINDS;

/** The same ranks in the other colour. */
export const recoloured = (kinds: number): number => (kinds << RED) | (kinds >>> RED);

/** In one half: the cards that the foundations take next, given those that are up. */
export const nextUp = (up: number): number => (up + ACES) & ALL_KINDS;

/** In one half: the top cards of the foundations. */
export const topUp = (up: number): number => up & ~(up >>> 1);

/** In one half: those of the cards that follow on from their Ace without a gap. */
export const fromAces = (cards: number): number => cards & ~(cards + ACES);

/** The kinds of which more cards are offered than are covered, given the cards that lie on others. */
export function uncovered(offeredA: number, offeredB: number, lyingA: number, lyingB: number): number {
  return ((offeredA | offeredB) & ~above(lyingA | lyingB)) | (offeredA & offeredB & ~above(lyingA & lyingB));
}
