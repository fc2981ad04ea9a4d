import type { Client, Deal } from "../client/index.js";
import { parseVariant } from "../engine/index.js";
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
      return api.deal(variant, name === "random" ? name : wholeNumber(name, "unknown-number"));
    case "seeds":
      return api.seed(variant, wholeNumber(name, "unknown-seed"));
  }
}
