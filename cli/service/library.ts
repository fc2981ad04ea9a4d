import type { LibraryDeal } from "../../db/library.js";
import { loadStatements } from "../../db/load.js";
import { VARIANTS, type Variant } from "../../engine/index.js";
import { readLibrary } from "../library/files.js";
import { solutionFault } from "../library/proof.js";
import { SHIPPED_LIBRARY } from "../paths.js";

/**
 * The SQL that loads an operator's own library, or else the shipped one, which replaces nothing.
 * What is loaded stays for good, so every proof is replayed first.
 */
export function libraryStatements(ownFolder?: string, { charged = false } = {}): string[] {
  const folder = ownFolder ?? SHIPPED_LIBRARY;
  const library = readLibrary(folder);
  for (const variant of VARIANTS) {
    const fault = findFault(variant, library[variant]);
    if (fault) throw new Error(`The library in ${folder} was not loaded: in ${variant}, ${fault}.`);
  }
  return loadStatements(library, { replaceUnopened: ownFolder !== undefined, charged });
}

/** Only what would harm the database. `library check` also judges gaps and difficulties. */
function findFault(variant: Variant, deals: readonly LibraryDeal[]): string | null {
  const seen = new Set<string | null>();
  for (const { seed, number, date, solution } of deals) {
    for (const key of [`seed ${seed}`, number === null ? date : `number ${number}`]) {
      if (key !== null && seen.has(key)) return `${key} is there twice`;
      seen.add(key);
    }
    if (solution !== null && solutionFault(variant, seed, solution) !== null) {
      return `the solution of seed ${seed} is not a canonical log that wins`;
    }
  }
  return null;
}
