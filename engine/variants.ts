import type { Card } from "./card.js";
import { InputError, quote } from "./errors.js";
import { freecell } from "./games/freecell.js";
import { klondike } from "./games/klondike.js";
import { paeckchen } from "./games/paeckchen.js";
import { spider } from "./games/spider.js";
import type { GameName, Rules } from "./rules.js";
import { parseSeed, shuffled } from "./shuffle.js";

/** New ones are added at the end. Those of one game run from the easiest to the hardest. */
export const VARIANTS = [
  "spider-1",
  "spider-2",
  "spider-4",
  "paeckchen",
  "klondike-1",
  "klondike-3",
  "freecell",
] as const;

export type Variant = (typeof VARIANTS)[number];

export const RULES: Readonly<Record<Variant, Rules>> = {
  "spider-1": spider(1),
  "spider-2": spider(2),
  "spider-4": spider(4),
  paeckchen,
  "klondike-1": klondike(1),
  "klondike-3": klondike(3),
  freecell,
};

export const VARIANT_NAMES: Readonly<Record<Variant, string>> = {
  "spider-1": "Spider (1 suit)",
  "spider-2": "Spider (2 suits)",
  "spider-4": "Spider (4 suits)",
  paeckchen: "Päckchen",
  "klondike-1": "Klondike (draw 1)",
  "klondike-3": "Klondike (draw 3)",
  freecell: "FreeCell",
};

/** In the order in which they are offered. */
export const GAMES: readonly GameName[] = ["klondike", "spider", "freecell", "paeckchen"];

export const variantsOf = (game: GameName): Variant[] =>
  VARIANTS.filter((variant) => RULES[variant].game === game);

/**
 * Reads a variant in any letter case.
 * @example parseVariant("Päckchen") // "paeckchen"
 */
export function parseVariant(value: unknown): Variant {
  if (VARIANTS.includes(value as Variant)) return value as Variant;
  const name =
    typeof value === "string" &&
    value
      .trim()
      .toLowerCase()
      .replace(/ä|a\u0308/, "ae");
  const variant = VARIANTS.find((known) => known === name);
  if (variant) return variant;
  throw new InputError("unknown-variant", `The variants are ${VARIANTS.join(", ")}, not ${quote(value)}.`);
}

/**
 * The shuffled deck of a seed.
 * @example deckOf("paeckchen", 1).map(formatCard) // ["JH", "7S", …]
 */
export function deckOf(variant: Variant, seed: number): Card[] {
  const { deck, classicDeals } = RULES[parseVariant(variant)];
  return (classicDeals?.shuffle ?? shuffled)(deck, parseSeed(seed));
}
