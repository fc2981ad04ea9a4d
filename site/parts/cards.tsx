import { raw } from "hono/html";
import type { FC } from "hono/jsx";
import { type Card, faceOf, formatCard, parseCard, RULES, type Variant } from "../../engine/index.js";
import { cardMarkup } from "../../widget/art/markup.js";
import { CARD_LETTERS, type Language } from "../text/index.js";
import { prerender } from "./prerender.js";

/** The table's own cards, with the large index, since the site shows them small. Null is a card's back. */
const drawCard = (card: Card | null, letters: string): string => cardMarkup(card, { compact: true, letters });

export const cardId = (card: Card | null): string => `card-${card === null ? "back" : formatCard(card)}`;

const DEFINITIONS = prerender(CARD_LETTERS, (letters) =>
  [null, ...new Set(RULES["spider-4"].deck.map(faceOf))]
    .map((card) => `<g id="${cardId(card)}">${drawCard(card, letters)}</g>`)
    .join(""),
);

/** Defines every card once, for a page whose diagrams refer to them by {@link cardId}. */
export const Deck: FC<{ lang: Language }> = ({ lang }) => (
  <svg class="unseen" aria-hidden="true">
    <defs>{DEFINITIONS[lang]}</defs>
  </svg>
);

/** The cards that stand for each variant. */
const HANDS: Record<Variant, string[]> = {
  "spider-1": ["JS"],
  "spider-2": ["QH", "KS"],
  "spider-4": ["KS", "QH", "JC", "TD"],
  paeckchen: ["AD", "2D", "3D", "4D"],
};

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

/** A fan for each language and variant. */
export const EMBLEMS = Object.fromEntries(
  Object.entries(CARD_LETTERS).map(([lang, letters]) => [
    lang,
    prerender(HANDS, (cards) => <Fan cards={cards} letters={letters} />),
  ]),
);
