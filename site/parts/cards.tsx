import { raw } from "hono/html";
import type { FC } from "hono/jsx";
import { type Card, faceOf, formatCard, parseCard, RULES } from "../../engine/index.js";
import { cardMarkup } from "../../widget/art/markup.js";

/** The table's own cards, with the large index, since the site shows them small. Null is a card's back. */
const drawCard = (card: Card | null): string => cardMarkup(card, { compact: true });

export const cardId = (card: Card | null): string => `card-${card === null ? "back" : formatCard(card)}`;

const DEFINITIONS = [null, ...new Set(RULES["spider-4"].deck.map(faceOf))]
  .map((card) => `<g id="${cardId(card)}">${drawCard(card)}</g>`)
  .join("");

/** Defines every card once, for a page whose diagrams refer to them by {@link cardId}. */
export const Deck: FC = () => (
  <svg class="unseen" aria-hidden="true">
    <defs>{raw(DEFINITIONS)}</defs>
  </svg>
);

/**
 * An ornament, from names such as `KS`; any other name is a card's back. The first card is in front, which
 * leaves the suits of the others showing. `spread` is in degrees.
 */
export const Fan: FC<{ cards: string[]; spread?: number }> = ({ cards, spread = 10 }) => (
  <svg class="fan" viewBox="-80 -8 260 172" aria-hidden="true">
    {cards
      .map((name, index) => (
        <g transform={`rotate(${(index - (cards.length - 1) / 2) * spread} 50 270)`}>
          {raw(drawCard(parseCard(name)))}
        </g>
      ))
      .reverse()}
  </svg>
);
