import type { Client, Deal } from "../client/index.js";
import { MAX_SEED, parseVariant, RULES, type Variant } from "../engine/index.js";
import { NotFound, wholeNumber } from "./errors.js";

/** The first parts of the paths that name one deal. */
export const SHELVES = ["daily", "deals", "seeds"] as const;
export type Shelf = (typeof SHELVES)[number];

/** The deal at `/{shelf}/{variant}/{name}`. */
export function findDeal(api: Client, shelf: Shelf, variantName: string, name: string): Promise<Deal> {
  const variant = parseVariant(variantName);
  switch (shelf) {
    case "daily":
      if (!/^\d{4}-\d\d-\d\d$/.test(name)) throw new NotFound("unknown-date");
      return api.daily(variant, name);
    case "deals":
      return name === "random"
        ? api.deal(variant, name)
        : numbered(api, variant, wholeNumber(name, "unknown-number"));
    case "seeds":
      return seeded(api, variant, wholeNumber(name, "unknown-seed"));
  }
}

/** A classic game number is a seed, so it needs no library. */
function numbered(api: Client, variant: Variant, number: number): Promise<Deal> {
  const isClassic = RULES[variant].classicDeals && number >= 1 && number <= MAX_SEED;
  return isClassic ? seeded(api, variant, number) : api.deal(variant, number);
}

async function seeded(api: Client, variant: Variant, seed: number): Promise<Deal> {
  const deal = await api.seed(variant, seed);
  return RULES[variant].classicDeals?.unwinnable.includes(seed) ? { ...deal, status: "unwinnable" } : deal;
}
