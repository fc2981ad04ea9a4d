// Moving runs between columns, which all the games do. They differ in which cards form a run.
import { rankOf } from "../card.js";
import { type PileMove, pileMove } from "../move.js";
import { movedCount, type Position, runLength, topOf } from "../position.js";
import type { Reason } from "../reasons.js";
import type { Rules } from "../rules.js";

/** The rules that follow where only columns give cards, and a run is of one suit. */
export const suitRuns: Pick<Rules, "liftable" | "cardsMoved" | "safeMoves"> = {
  liftable: (position, { role, index }) => (role === "column" ? runLength(position, index) : 0),
  cardsMoved: (position, move) => (move.kind === "pile" ? movedCount(position, move) : 1),
  safeMoves: () => [],
};

/** Why no card can be taken from a column, if that is so. */
export function refuseSource({ piles }: Position, from: number): Reason | null {
  if (piles[from] === undefined) return "no-such-pile";
  return piles[from].length === 0 ? "empty-pile" : null;
}

/** A run, or its top part, goes on the next higher rank. `runOf` says how long a column's run is. */
export function judgeRunMove(
  position: Position,
  move: PileMove,
  runOf: (position: Position, column: number) => number,
): PileMove | Reason {
  const { piles } = position;
  const { from, to, count } = move;
  if (piles[to] === undefined) return "no-such-pile";
  const refusal = refuseSource(position, from);
  if (refusal) return refusal;
  if (from === to) return "same-pile";
  if (count !== null && !(Number.isInteger(count) && count > 0)) return "wrong-count";

  const run = runOf(position, from);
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
