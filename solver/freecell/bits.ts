/** The place of the lowest bit that is set. */
export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

const BITS_IN_BYTE = Uint8Array.from(
  { length: 256 },
  (_, byte) => byte.toString(2).replaceAll("0", "").length,
);

/** How many of 16 bits are set. */
export const countBits = (bits: number): number => BITS_IN_BYTE[bits & 255] + BITS_IN_BYTE[bits >> 8];
