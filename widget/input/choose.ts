import {
  foundationMove,
  type Game,
  type Move,
  movedCount,
  pileMove,
  runLength,
  suitOf,
  topOf,
} from "../../engine/index.js";
import type { Spot } from "../games/placement.js";

/** The top cards of a pile, taken up and not yet put down. */
export interface Selection {
  pile: number;
  count: number;
  /** A drag moves just the cards in the hand. Otherwise, as many of the run go as fit. */
  exact?: boolean;
}

const isLegal = (game: Game, move: Move): boolean => typeof game.judge(move) !== "string";

/** How many cards a legal move takes from a pile. */
export const cardsMoved = ({ position }: Game, move: Move): number =>
  move.kind === "pile" ? movedCount(position, move) : 1;

/** Where a move that takes cards from a pile puts them. */
export function targetOf({ position }: Game, move: Move): Spot {
  if (move.kind === "pile") return { kind: "pile", index: move.to };
  if (move.kind !== "foundation") return { kind: "stock", index: 0 };
  return { kind: "foundation", index: suitOf(topOf(position.piles[move.from])) };
}

/** The move that a player means by putting the selection on a spot. It may be illegal. */
export function moveTo(game: Game, { pile, count, exact }: Selection, spot: Spot): Move {
  if (spot.kind !== "pile") return foundationMove(pile);
  const isEmpty = game.position.piles[spot.index]?.length === 0;
  return pileMove(pile, spot.index, exact || isEmpty ? count : null);
}

/** The legal moves that the selection can make. */
export function movesOf(game: Game, selection: Selection): Move[] {
  const moves = game.position.piles.map((_, index) => moveTo(game, selection, { kind: "pile", index }));
  if (!selection.exact || selection.count === 1) moves.unshift(foundationMove(selection.pile));
  return moves.filter((move) => isLegal(game, move));
}

/**
 * The move that a tap makes. It takes the tapped cards if they can go anywhere, else what else of their run can.
 * Then a foundation is best, then the longest run of their own suit, then any card, and last an empty pile.
 */
export function bestMove(game: Game, selection: Selection): Move | undefined {
  const { position } = game;
  const { piles } = position;
  const merit = (move: Move): number => {
    const asTapped = cardsMoved(game, move) === selection.count ? 100 : 0;
    if (move.kind !== "pile") return asTapped + 50;
    // Among equals, the next pile to the right, so that tapping again tries the others in turn.
    const distance = ((move.to - move.from + piles.length) % piles.length) / 100;
    if (piles[move.to].length === 0) return asTapped - distance;
    const isOwnSuit = suitOf(topOf(piles[move.to])) === suitOf(topOf(piles[move.from]));
    return asTapped + 1 + (isOwnSuit ? runLength(position, move.to) : 0) - distance;
  };
  return movesOf(game, selection).sort((a, b) => merit(b) - merit(a))[0];
}

/** Whether a redeal is the only move. */
export const mustRedeal = (game: Game): boolean => isLegal(game, { kind: "redeal" });
