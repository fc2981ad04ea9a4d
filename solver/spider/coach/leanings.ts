import * as input from "./inputs.js";
import { UNITS } from "./network.js";

/** Inputs, each with how much it counts. */
type Terms = [input: number, factor: number][];
type OfCell = (row: number, column: number) => number;

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** The cells of a grid of inputs, weighted by their row and column. */
const over = (cell: OfCell, [rows, columns]: [number, number], factor: OfCell): Terms =>
  upTo(rows).flatMap((row): Terms => upTo(columns).map((column) => [cell(row, column), factor(row, column)]));

/**
 * Simple traits of a position. The network learns to foretell a game's end, which is not quite the same as choosing
 * well, and it learns in four suits. So each variant leans towards or away from these, as far as wins the most games.
 */
const TRAITS = {
  dealing: over(input.DEALS_LEFT_BY_DEALING, [6, 2], (_, dealing) => dealing),
  breaks: [[input.BREAKS, 1]],
  joints: [[input.JOINTS, 1]],
  mendableBreaks: [[input.MENDABLE_BREAKS, 1]],
  emptyColumns: over(input.EMPTY_COLUMNS_BY_DEALS_LEFT, [5, 6], (empty) => empty),
  emptiableColumns: over(input.EMPTIABLE_BY_DEALS_LEFT, [4, 6], (emptiable) => emptiable),
  turnableCards: over(input.TURNABLE_BY_EMPTIABLE, [5, 4], (turnable) => turnable),
  completedRuns: over(input.COMPLETED_RUNS, [8, 1], (runs) => runs),
  topRanks: over(input.DIFFERENT_TOP_RANKS, [11, 1], (ranks) => ranks - 6),
  uncoverableRanks: over(input.UNCOVERABLE_RANKS, [13, 1], (ranks) => ranks - 6),
  fittingCards: over(input.TENTHS_OF_UNSEEN_THAT_FIT_BY_DEALING, [9, 2], (tenths) => tenths - 4),
  receivingCards: over(input.TENTHS_OF_UNSEEN_THAT_RECEIVE_BY_DEALING, [9, 2], (tenths) => tenths - 4),
  evenFaceDown: over(input.FACE_DOWN_BY_CHAINS, [6, 7], (faceDown) => Math.sqrt(faceDown)),
  evenChains: over(input.FACE_DOWN_BY_CHAINS, [6, 7], (_, chains) => Math.sqrt(chains)),
  kingsOverFaceDown: over(input.KING_OVER_FACE_DOWN, [6, 1], (faceDown) => Math.sqrt(faceDown)),
  longRuns: over(input.LENGTH_BY_COVER, [12, 3], (length) => (length / 12) ** 2),
} satisfies Record<string, Terms>;

/** What one more of each trait, or one more move before a card is turned up, adds to the logarithm of the odds. */
export type Leanings = Record<keyof typeof TRAITS | "movesToTurn", number>;

export function leaned(weights: Float64Array, leanings: Leanings): Float64Array {
  const result = weights.slice();
  for (const trait of Object.keys(TRAITS) as (keyof typeof TRAITS)[]) {
    for (const [at, factor] of TRAITS[trait]) result[at * UNITS] += factor * leanings[trait];
  }
  return result;
}
