/** Cards from one pile to another. Piles are indexes from 0 here; logs number them from 1. */
export interface PileMove {
  readonly kind: "pile";
  readonly from: number;
  readonly to: number;
  /** Exactly this many cards. Null means those that fit, or the whole run into an empty column. */
  readonly count: number | null;
}

export interface FoundationMove {
  readonly kind: "foundation";
  readonly from: number;
}

export type Move = PileMove | FoundationMove | { readonly kind: "deal" } | { readonly kind: "redeal" };

/** The longest log that a game may have. */
export const MAX_MOVES = 5000;

export const DEAL: Move = { kind: "deal" };
export const REDEAL: Move = { kind: "redeal" };

export const pileMove = (from: number, to: number, count: number | null = null): PileMove => ({
  kind: "pile",
  from,
  to,
  count,
});

export const foundationMove = (from: number): FoundationMove => ({ kind: "foundation", from });
