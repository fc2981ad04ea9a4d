import { raw } from "hono/html";
import type { FC } from "hono/jsx";
import {
  type Card,
  formatCard,
  type GameName,
  KING,
  makeCard,
  parseCard,
  SUITS,
} from "../../engine/index.js";
import { cardMarkup } from "../../widget/art/markup.js";
import { SITE_GAMES } from "../games/index.js";
import { CARD_LETTERS, type Language } from "../text/index.js";
import { rendered } from "./rendered.js";

/** The table's own cards, with the large index, since the site shows them small. Null is a card's back. */
const drawCard = (card: Card | null, letters: string): string => cardMarkup(card, { compact: true, letters });

export const cardId = (card: Card | null): string => `card-${card === null ? "back" : formatCard(card)}`;

const FACES = Array.from({ length: SUITS.length * KING }, (_, i) =>
  makeCard((i % KING) + 1, Math.floor(i / KING)),
);

const definitionsIn = rendered((lang: Language) =>
  [null, ...FACES]
    .map((card) => `<g id="${cardId(card)}">${drawCard(card, CARD_LETTERS[lang])}</g>`)
    .join(""),
);

/** Defines every card once, for a page whose diagrams refer to them by {@link cardId}. */
export const Deck: FC<{ lang: Language }> = ({ lang }) => (
  <svg class="unseen" aria-hidden="true">
    <defs>{definitionsIn(lang)}</defs>
  </svg>
);

/**
 * An ornament, from names such as `KS`; any other name is a card's back. The first card is in front, which
 * leaves the suits of the others showing. `spread` is in degrees.
 */
export const Fan: FC<{ cards: string[]; letters?: string; spread?: number }> = ({
  cards,
  letters = CARD_LETTERS.en,
  spread = 10,
}) => (
  <svg class="fan" viewBox="-80 -8 260 172" aria-hidden="true">
    {cards
      .map((name, index) => (
        <g transform={`rotate(${(index - (cards.length - 1) / 2) * spread} 50 270)`}>
          {raw(drawCard(parseCard(name), letters))}
        </g>
      ))
      .reverse()}
  </svg>
);

/** The three front cards of a game's picture. */
export const emblemOf = rendered((game: GameName, lang: Language) => (
  <Fan cards={SITE_GAMES[game].picture.slice(-3).reverse()} letters={CARD_LETTERS[lang]} spread={13} />
));
