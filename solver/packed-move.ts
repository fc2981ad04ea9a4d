/** A move between two of up to 16 piles, in the low 12 bits of a number. A search may keep flags above them. */
export type PackedMove = number;

export const packMove = (from: number, to: number, count: number): PackedMove =>
  from | (to << 4) | (count << 8);
export const fromOf = (move: PackedMove): number => move & 15;
export const toOf = (move: PackedMove): number => (move >> 4) & 15;
export const countOf = (move: PackedMove): number => (move >> 8) & 15;
