import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatLibrary, type LibraryDeal, parOf, parseLibrary } from "../../db/library.js";
import { RULES, VARIANTS, type Variant } from "../../engine/index.js";

export type Library = Record<Variant, LibraryDeal[]>;

const fileOf = (folder: string, variant: Variant): string => join(folder, `${variant}.tsv`);

/** A variant without a file has no deals yet. */
export function readDeals(folder: string, variant: Variant): LibraryDeal[] {
  const file = fileOf(folder, variant);
  const deals = existsSync(file) ? parseLibrary(readFileSync(file, "utf8"), file) : [];
  // Where no card is hidden there is nothing to measure, so even a file without targets has them.
  return RULES[variant].decidedByDeal ? deals.map((deal) => ({ ...deal, target: parOf(deal) })) : deals;
}

export function readLibrary(folder: string): Library {
  if (!VARIANTS.some((variant) => existsSync(fileOf(folder, variant)))) {
    throw new Error(`${folder} holds no library: expected files such as ${VARIANTS[0]}.tsv there.`);
  }
  return Object.fromEntries(VARIANTS.map((variant) => [variant, readDeals(folder, variant)])) as Library;
}

/** Replaces the file in one step, so that an interruption leaves the old one or the new one. */
export function writeDeals(folder: string, variant: Variant, deals: readonly LibraryDeal[]): void {
  const file = fileOf(folder, variant);
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${file}.part`, formatLibrary(deals));
  renameSync(`${file}.part`, file);
}
