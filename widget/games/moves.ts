import {
  foundationMove,
  type Game,
  type Move,
  movedCount,
  pileMove,
  REDEAL,
  runLength,
  suitOf,
  topOf,
} from "../../engine/index.js";
import { pileSpot, type Spot, STOCK } from "./placement.js";

/** The top cards of a pile, taken up and not yet put down. */
export interface Selection {
  pile: number;
  count: number;
  /** Taken as a whole pile, with no card chosen, so that the count may still follow the keyboard's focus. */
  isLoose?: boolean;
}

const isLegal = (game: Game, move: Move): boolean => typeof game.judge(move) !== "string";

/** How many cards a legal move takes from a pile. */
export const cardsMoved = ({ position }: Game, move: Move): number =>
  move.kind === "pile" ? movedCount(position, move) : 1;

/** Where a move that takes cards from a pile puts them. */
export function targetOf({ position }: Game, move: Move): Spot {
  if (move.kind === "pile") return pileSpot(move.to);
  if (move.kind !== "foundation") return STOCK;
  return { kind: "foundation", index: suitOf(topOf(position.piles[move.from])) };
}

/** The move that puts the selected cards on a spot. It may be illegal. */
export const moveTo = ({ pile, count }: Selection, spot: Spot): Move =>
  spot.kind === "pile" ? pileMove(pile, spot.index, count) : foundationMove(pile);

/** The legal moves of exactly the selected cards. */
export function movesOf(game: Game, selection: Selection): Move[] {
  const moves = game.position.piles.map((_, index) => moveTo(selection, pileSpot(index)));
  if (selection.count === 1) moves.unshift(foundationMove(selection.pile));
  return moves.filter((move) => isLegal(game, move));
}

/** The legal moves that take other cards of a pile's run than the selected ones, to a place that those do not fit. */
export function movesOfPart(game: Game, { pile, count }: Selection): Move[] {
  const moves = [foundationMove(pile), ...game.position.piles.map((_, to) => pileMove(pile, to))];
  const isToEmpty = (move: Move): boolean =>
    move.kind === "pile" && game.position.piles[move.to].length === 0;
  return moves.filter((move) => isLegal(game, move) && !isToEmpty(move) && cardsMoved(game, move) !== count);
}

/**
 * The move that a tap makes. It takes the tapped cards if they can go anywhere, else, unless `isExact`, what
 * else of their run can. Then a foundation is best, then the longest run of their own suit, then any card, and last
 * an empty pile.
 */
export function bestMove(game: Game, selection: Selection, isExact = false): Move | undefined {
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
  const moves = [...movesOf(game, selection), ...(isExact ? [] : movesOfPart(game, selection))];
  return moves.sort((a, b) => merit(b) - merit(a))[0];
}

/** Whether a redeal is the only move. */
export const mustRedeal = (game: Game): boolean => isLegal(game, REDEAL);

/** The rest of the game, if foundation moves alone win it. */
export function finishingMoves(game: Game): Move[] | null {
  const trial = game.copy();
  const playsOne = (): boolean => trial.position.piles.some((_, pile) => !trial.play(foundationMove(pile)));
  while (playsOne());
  return trial.result === "won" ? trial.moves.slice(game.moves.length) : null;
}
