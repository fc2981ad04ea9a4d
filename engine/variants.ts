import type { Card } from "./card.js";
import { InputError, quote } from "./errors.js";
import { paeckchen } from "./paeckchen.js";
import type { Rules } from "./rules.js";
import { parseSeed, shuffled } from "./shuffle.js";
import { spider } from "./spider.js";

export const VARIANTS = ["spider-1", "spider-2", "spider-4", "paeckchen"] as const;

export type Variant = (typeof VARIANTS)[number];

export const RULES: Readonly<Record<Variant, Rules>> = {
  "spider-1": spider(1),
  "spider-2": spider(2),
  "spider-4": spider(4),
  paeckchen,
};

export const VARIANT_NAMES: Readonly<Record<Variant, string>> = {
  "spider-1": "Spider (1 suit)",
  "spider-2": "Spider (2 suits)",
  "spider-4": "Spider (4 suits)",
  paeckchen: "Päckchen",
};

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
  return shuffled(RULES[parseVariant(variant)].deck, parseSeed(seed));
}
