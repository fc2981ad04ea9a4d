import { type Card, rankOf } from "./card.js";
import { type Move, type PileMove, pileMove } from "./move.js";
import { movedCount, type Position, runLength, topOf } from "./position.js";
import type { Reason } from "./reasons.js";

/** Why a game is lost. */
export type Loss = "no-moves" | "too-few-cards" | "repeated-deal";

export type GameName = "spider" | "paeckchen";

/** All that a game must say about itself. History, logs and verdicts are built on top of it. */
export interface Rules {
  readonly game: GameName;
  /** Whether every order of play ends the same way, so that a player can change only the number of moves. */
  readonly decidedByDeal: boolean;
  /** The cards before shuffling. */
  readonly deck: readonly Card[];
  /** Lays out a shuffled deck. */
  open(deck: readonly Card[]): Position;
  /** The move in its canonical form if it is legal in an unfinished game, or else why it is not. */
  judge(position: Position, move: Move): Move | Reason;
  /** Plays a legal move, changing the position in place. */
  apply(position: Position, move: Move): void;
  /** Every legal move of an unfinished game, in canonical form. */
  legalMoves(position: Position): Move[];
  /** Null while the game goes on. */
  ending(position: Position): "won" | Loss | null;
  score(position: Position, moveCount: number): number | null;
}

/** Why no card can be taken from a pile, if that is so. */
export function refuseSource({ piles }: Position, from: number): Reason | null {
  if (piles[from] === undefined) return "no-such-pile";
  return piles[from].length === 0 ? "empty-pile" : null;
}

/** The part of a pile move that both games share: a run, or its top part, goes on the next higher rank. */
export function judgeRunMove(position: Position, move: PileMove): PileMove | Reason {
  const { piles } = position;
  const { from, to, count } = move;
  if (piles[to] === undefined) return "no-such-pile";
  const refusal = refuseSource(position, from);
  if (refusal) return refusal;
  if (from === to) return "same-pile";
  if (count !== null && !(Number.isInteger(count) && count > 0)) return "wrong-count";

  const run = runLength(position, from);
  if (count !== null && count > run) return count > piles[from].length ? "wrong-count" : "not-a-run";
  if (piles[to].length === 0) return count === run ? pileMove(from, to) : move;

  const fitting = movedCount(position, move);
  if (fitting < 1 || fitting > run) return misfit(position, move, fitting);
  if (count === null) return move;
  return count === fitting ? pileMove(from, to) : "wrong-rank";
}

/** Tells a rank that does not fit from a card that would fit but cannot take those above it along. */
function misfit({ piles, faceDown }: Position, { from, to, count }: PileMove, fitting: number): Reason {
  const wanted = rankOf(topOf(piles[to])) - 1;
  if (wanted === 0) return "onto-ace";
  const index = piles[from].length - fitting;
  const isBuried = fitting > 0 && index >= faceDown[from] && rankOf(piles[from][index]) === wanted;
  return isBuried && count === null ? "not-a-run" : "wrong-rank";
}

/** Every move between two piles that `judge` accepts without a count. */
export function legalPileMoves(position: Position, judge: Rules["judge"]): PileMove[] {
  const moves: PileMove[] = [];
  for (let from = 0; from < position.piles.length; from++) {
    for (let to = 0; to < position.piles.length; to++) {
      const move = pileMove(from, to);
      if (typeof judge(position, move) !== "string") moves.push(move);
    }
  }
  return moves;
}
