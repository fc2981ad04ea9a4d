/** What a pile is for. Päckchen's packets are columns. */
export type Role = "stock" | "waste" | "cell" | "foundation" | "column";

/** One pile of the table. Indexes run from 0 within a role, though logs count from 1. A suit's foundation has its index. */
export interface Pile {
  readonly role: Role;
  readonly index: number;
}

/** Cards from one column to another. */
export interface PileMove {
  readonly kind: "pile";
  readonly from: number;
  readonly to: number;
  /** Exactly this many cards. Null means those that fit, or into an empty column as much of the run as may move. */
  readonly count: number | null;
}

/** A column's top card to its foundation. */
export interface FoundationMove {
  readonly kind: "foundation";
  readonly from: number;
}

/** One card from the waste, a cell or a foundation, or to a cell. */
export interface CardMove {
  readonly kind: "card";
  readonly from: Pile;
  /** Without an index, it is the card's own foundation, or the first empty cell. */
  readonly to: Pile | { readonly role: "foundation" | "cell"; readonly index: null };
  /** Null in canonical form. Input may say 1. */
  readonly count: number | null;
}

/** A move that takes cards from one pile to another. */
export type Transfer = PileMove | FoundationMove | CardMove;

export type Move = Transfer | { readonly kind: "deal" } | { readonly kind: "redeal" };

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
