import { readDeals } from "../../../cli/library/files.js";
import { SHIPPED_LIBRARY } from "../../../cli/paths.js";

const read = new Map();

/** One variant's deals in the shipped library, each with its winning log. */
export function libraryDeals(variant) {
  if (!read.has(variant)) read.set(variant, readDeals(SHIPPED_LIBRARY, variant));
  return read.get(variant);
}

/** The library's winning log for a seed, which the API keeps to itself while that seed is an open daily. */
export function winningLog(variant, seed) {
  const log = libraryDeals(variant).find((deal) => deal.seed === seed)?.solution;
  if (!log) throw new Error(`The library has no win for ${variant} seed ${seed}.`);
  return log;
}
