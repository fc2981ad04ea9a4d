import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { type LibraryDeal, parOf } from "../../db/library.js";
import { RULES, VARIANTS, type Variant } from "../../engine/index.js";
import { formatLibrary, parseLibrary } from "./format.js";

export type Library = Record<Variant, LibraryDeal[]>;

const fileOf = (folder: string, variant: Variant): string => join(folder, `${variant}.tsv`);

/** A variant without a file has no deals yet. */
export function readDeals(folder: string, variant: Variant): LibraryDeal[] {
  const file = fileOf(folder, variant);
  const deals = existsSync(file) ? parseLibrary(legacyHookDecode(readFileSync(file)), file) : [];
  // Where the deal alone decides there is nothing to measure, so even a file without targets has them.
  if (!RULES[variant].decidedByDeal) return deals;
  return deals.map((deal) => ({ ...deal, target: deal.target ?? parOf(deal) }));
}

export const holdsLibrary = (folder: string): boolean =>
  VARIANTS.some((variant) => existsSync(fileOf(folder, variant)));

export function readLibrary(folder: string): Library {
  if (!holdsLibrary(folder)) {
    throw new Error(`${folder} holds no library: expected files such as ${VARIANTS[0]}.tsv there.`);
  }
  return Object.fromEntries(VARIANTS.map((variant) => [variant, readDeals(folder, variant)])) as Library;
}

/** Replaces the file in one step, so that an interruption leaves the old one or the new one. */
export function writeDeals(folder: string, variant: Variant, deals: readonly LibraryDeal[]): void {
  // A file with no deals would be refused when it is read.
  if (deals.length === 0) return;
  const file = fileOf(folder, variant);
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${file}.part`, formatLibrary(deals));
  renameSync(`${file}.part`, file);
}
