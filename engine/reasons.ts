/** Why a move can be refused: a stable code, and what it means in words for a player. */
export const REASONS = {
  "game-over": "The game has already ended.",
  "log-full": "A game holds at most 5,000 moves.",
  "wrong-game": "This game has no such move.",
  "no-such-pile": "There is no pile with that number.",
  "empty-pile": "That pile has no cards to move.",
  "same-pile": "The cards are already on that pile.",
  "wrong-count": "A move takes at least one card, and no more than the pile holds.",
  "not-a-run": "Only face-up cards of one suit, in falling order, move together.",
  "wrong-rank": "A card goes only on a card that is one rank higher.",
  "onto-ace": "Nothing goes on an Ace.",
  "empty-column": "The stock cannot be dealt while a column is empty.",
  "empty-stock": "The stock has no cards left.",
  "wrong-suit": "A card goes only on a card of its own suit.",
  "empty-packet": "An empty packet takes no cards.",
  "not-next": "That card is not the next one for its foundation.",
  "moves-remain": "A redeal is allowed only when no move is left.",
  "not-alternating": "Only face-up cards that fall by one and alternate in colour move together.",
  "wrong-colour": "Red goes on black, and black on red.",
  "king-only": "An empty column takes only a King.",
  "stock-remains": "The waste is turned over only when the stock is empty.",
  "cell-taken": "A cell holds only one card.",
  "too-many-cards": "There are too few empty cells and columns to move that many cards.",
} as const;

export type Reason = keyof typeof REASONS;
