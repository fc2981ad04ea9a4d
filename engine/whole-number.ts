/** Reads a whole number from 0 up, given as a number or a string of digits; null if it is neither. */
export function readWholeNumber(value: unknown): number | null {
  const number = typeof value === "string" && /^\s*\d+\s*$/.test(value) ? Number(value) : value;
  return typeof number === "number" && Number.isInteger(number) && number >= 0 ? number : null;
}
