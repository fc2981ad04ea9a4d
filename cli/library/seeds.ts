import { randomInt } from "node:crypto";
import { MAX_SEED, RULES, VARIANTS, type Variant } from "../../engine/index.js";
import { SHIPPED_LIBRARY } from "../paths.js";
import { readDeals } from "./files.js";

/** Where number N is seed N, the numbers end before the first game that cannot be won. */
export const lastNumberOf = (variant: Variant): number =>
  (RULES[variant].classicDeals?.unwinnable[0] ?? Infinity) - 1;

/** The seeds below this are games that anyone can look up, so none is a daily. */
export const firstPrivateSeedOf = (variant: Variant): number =>
  (RULES[variant].classicDeals?.solvedUpTo ?? -1) + 1;

/** Seeds from the system's secure source, so that none says anything about another. */
export function* freshSeeds(folder: string, variant: Variant): Generator<number> {
  const known = [folder, SHIPPED_LIBRARY].flatMap((library) =>
    VARIANTS.flatMap((each) => readDeals(library, each)),
  );
  const used = new Set(known.map((deal) => deal.seed));
  for (;;) {
    const seed = randomInt(firstPrivateSeedOf(variant), MAX_SEED + 1);
    if (!used.has(seed)) yield seed;
    used.add(seed);
  }
}
