import { type Card, suitOf } from "./card.js";
import { foundationMove, type Move, type Pile, pileMove, type Role, type Transfer } from "./move.js";
import type { Position } from "./position.js";

export const STOCK: Pile = { role: "stock", index: 0 };
export const WASTE: Pile = { role: "waste", index: 0 };

export const column = (index: number): Pile => ({ role: "column", index });

export const samePile = (a: Pile, b: Pile): boolean => a.role === b.role && a.index === b.index;

/** Every pile of one role that a position has. */
export function pilesOf(position: Position, role: Role): Card[][] {
  switch (role) {
    case "column":
      return position.piles;
    case "foundation":
      return position.foundations;
    case "cell":
      return position.cells ?? [];
    case "waste":
      return position.waste ? [position.waste] : [];
    case "stock":
      return [position.stock];
  }
}

/** The cards of a pile, in the position's own list. A pile that is not there holds none. */
export const cardsIn = (position: Position, { role, index }: Pile): Card[] =>
  pilesOf(position, role)[index] ?? [];

export const isTransfer = (move: Move): move is Transfer => move.kind !== "deal" && move.kind !== "redeal";

export const sourceOf = (move: Transfer): Pile => (move.kind === "card" ? move.from : column(move.from));

/** Where a move puts its cards. A log names no foundation and need name no cell, so the position decides. */
export function targetOf(position: Position, move: Transfer): Pile {
  if (move.kind === "pile") return column(move.to);
  const { role, index } = move.kind === "card" ? move.to : ({ role: "foundation", index: null } as const);
  if (index !== null) return { role, index };
  if (role === "foundation") return { role, index: suitOf(cardsIn(position, sourceOf(move)).at(-1) ?? 0) };
  const firstEmpty = pilesOf(position, role).findIndex((cell) => cell.length === 0);
  return { role, index: Math.max(firstEmpty, 0) };
}

/**
 * The move that takes cards from one pile to another. It may be illegal. Any foundation stands for the card's own.
 * @example formatMove(moveBetween(WASTE, column(6))) // "w-7"
 */
export function moveBetween(from: Pile, to: Pile, count: number | null = null): Transfer {
  if (to.role === "foundation") {
    if (from.role === "column") return foundationMove(from.index);
    return { kind: "card", from, to: { role: "foundation", index: null }, count: null };
  }
  if (from.role === "column" && to.role === "column") return pileMove(from.index, to.index, count);
  return { kind: "card", from, to, count };
}
