import { splitMix32 } from "../../engine/index.js";

/** What each feature of a position adds to its cost. All are whole numbers. */
export interface Weights {
  /** Each turn taken so far. */
  turn: number;
  /** Each card that is not up yet. */
  card: number;
  /** Each run that lies on a card that it does not fit. */
  run: number;
  /** Each run that lies over a lower card, and for each rank by which its first card is higher than the lowest there. */
  overLower: number;
  overLowerByRank: number;
  /** Each further card of a run that lies over a lower card. */
  followerOverLower: number;
  /** Each run that lies over a lower card of a suit in it, and so has to move. */
  overOwnSuit: number;
  /** Each card of a run that lies over a lower card of its own suit. */
  cardOverOwnSuit: number;
  /** Each run over a lower card, if it also lies over one or both of the cards that it fits. */
  overOneFit: number;
  overBothFits: number;
  /** Each run of a King over other cards. */
  kingOverCards: number;
  /** Each column that is not empty, and for each rank by which its first card is below a King. */
  column: number;
  columnByRank: number;
  /** Each card in a cell, and for each of its ranks. */
  cell: number;
  cellByRank: number;
  /** Having no empty cell or column, or only one, or only two. */
  noRoom: number;
  roomForOne: number;
  roomForTwo: number;
  /** Each card in a cell that fits a column's top card. */
  cellThatFits: number;
  /** Each card that lies over the next card for a foundation, or over the one after that. */
  overNext: number;
  overSecond: number;
  /** Each rank between the highest foundation and the lowest. */
  spread: number;

  // The rest only correct the guess at a move that has not been played yet.
  goesUp: number;
  toCell: number;
  fromCell: number;
  /** Into an empty column. */
  toColumn: number;
  splitsRun: number;
  /** It uncovers a card that can go up, or one that fits on another column. */
  baresNext: number;
  baresMovable: number;
}

export const QUICK: Weights = {
  turn: 29,
  card: 26,
  run: 37,
  overLower: 24,
  overLowerByRank: 2,
  followerOverLower: 11,
  overOwnSuit: 5,
  cardOverOwnSuit: -2,
  overOneFit: 15,
  overBothFits: 4,
  kingOverCards: 7,
  column: 40,
  columnByRank: 7,
  cell: 38,
  cellByRank: 5,
  noRoom: 72,
  roomForOne: 31,
  roomForTwo: 14,
  cellThatFits: 4,
  overNext: 6,
  overSecond: 2,
  goesUp: -8,
  toCell: -1,
  fromCell: 7,
  toColumn: 10,
  splitsRun: 30,
  baresNext: -21,
  baresMovable: -39,
  spread: 1,
};

export const SHORT: Weights = {
  turn: 0,
  card: 8,
  run: 45,
  overLower: 43,
  overLowerByRank: 9,
  followerOverLower: 16,
  overOwnSuit: 55,
  cardOverOwnSuit: -4,
  overOneFit: 5,
  overBothFits: 19,
  kingOverCards: 14,
  column: 46,
  columnByRank: 8,
  cell: 67,
  cellByRank: 7,
  noRoom: 80,
  roomForOne: 26,
  roomForTwo: 5,
  cellThatFits: -7,
  overNext: 9,
  overSecond: -1,
  goesUp: 0,
  toCell: 0,
  fromCell: 0,
  toColumn: 0,
  splitsRun: 0,
  baresNext: -1000,
  baresMovable: 0,
  spread: 5,
};

/** What any guide to the game teaches: dig out the low cards, build runs, and keep cells and columns empty. Not tuned. */
export const PLAIN: Weights = {
  turn: 10,
  card: 30,
  run: 20,
  overLower: 20,
  overLowerByRank: 2,
  followerOverLower: 5,
  overOwnSuit: 0,
  cardOverOwnSuit: 0,
  overOneFit: 0,
  overBothFits: 0,
  kingOverCards: 0,
  column: 40,
  columnByRank: 2,
  cell: 40,
  cellByRank: 0,
  noRoom: 40,
  roomForOne: 20,
  roomForTwo: 0,
  cellThatFits: 0,
  overNext: 10,
  overSecond: 4,
  spread: 0,
  goesUp: 0,
  toCell: 0,
  fromCell: 0,
  toColumn: 0,
  splitsRun: 0,
  baresNext: 0,
  baresMovable: 0,
};

/** The same weights, each made up to `share` larger or smaller. A seed always gives the same ones. */
export function jittered(weights: Weights, share: number, seed: number): Weights {
  const draw = splitMix32(seed);
  const result = { ...weights };
  for (const name of Object.keys(result) as (keyof Weights)[])
    result[name] = Math.round(result[name] * (1 + share * (draw() / 2 ** 31 - 1)));
  return result;
}
