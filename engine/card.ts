/**
 * One physical card: the rank in bits 0 to 3, the suit in bits 4 and 5, and above them which copy it is.
 * Spider's twins are thus different numbers, and a view can follow each one across the table.
 */
export type Card = number;

export const RANKS = "A23456789TJQK";
export const SUITS = "SHDC";
export const ACE = 1;
export const KING = 13;

export const makeCard = (rank: number, suit: number, copy = 0): Card => rank | (suit << 4) | (copy << 6);

/** From 1 (Ace) to 13 (King). */
export const rankOf = (card: Card): number => card & 15;

/** An index into {@link SUITS}. */
export const suitOf = (card: Card): number => (card >> 4) & 3;

export const isRed = (card: Card): boolean => "HD".includes(SUITS[suitOf(card)]);

/** Rank and suit alone, which twins share. */
export const faceOf = (card: Card): number => card & 63;

/** The same copy of the same rank, in another suit. */
export const inSuit = (card: Card, suit: number): Card => makeCard(rankOf(card), suit, card >> 6);

/** Whether `card` continues a run that ends in `under`: the same suit, one rank lower. */
export const continuesRun = (under: Card, card: Card): boolean => (under & 63) === (card & 63) + 1;

/** @example formatCard(makeCard(10, 2)) // "TD" */
export const formatCard = (card: Card): string => RANKS[rankOf(card) - 1] + SUITS[suitOf(card)];

/** Reads a card such as `TD`, `10d` or `10♦`; null if it is none. */
export function parseCard(text: string): Card | null {
  const name = text
    .toUpperCase()
    .replace(/^10/, "T")
    .replace(/([♠♥♦♣])\ufe0f?/u, (_, symbol) => SUITS["♠♥♦♣".indexOf(symbol)]);
  const rank = RANKS.indexOf(name[0]) + 1;
  const suit = SUITS.indexOf(name[1]);
  return name.length === 2 && rank > 0 && suit >= 0 ? makeCard(rank, suit) : null;
}
