import { InputError, quote } from "./errors.js";
import { readWholeNumber } from "./whole-number.js";

export const MAX_SEED = 0xffffffff;

/** Reads a seed given as a number or a string of digits. */
export function parseSeed(value: unknown): number {
  const seed = readWholeNumber(value);
  if (seed !== null && seed <= MAX_SEED) return seed >>> 0;
  throw new InputError(
    "invalid-seed",
    `A seed is a whole number from 0 to ${MAX_SEED}, not ${quote(value)}.`,
  );
}

/** A stream of unsigned 32-bit numbers. Stored wins depend on it, so it can never change. */
export function splitMix32(seed: number): () => number {
  let state = seed | 0;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let z = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    z = Math.imul(z ^ (z >>> 15), 0x735a2d97);
    return (z ^ (z >>> 15)) >>> 0;
  };
}

/** A shuffled copy, by Fisher–Yates from the last item down. */
export function shuffled<T>(items: readonly T[], seed: number): T[] {
  const draw = splitMix32(seed);
  const result = items.slice();
  for (let i = result.length - 1; i > 0; i--) {
    const j = Math.floor((draw() * (i + 1)) / 2 ** 32);
    const item = result[i];
    result[i] = result[j];
    result[j] = item;
  }
  return result;
}
