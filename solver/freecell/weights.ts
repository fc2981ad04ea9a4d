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
  /** For each lower rank that such a run lies over. */
  overLowerByCard: number;
  /** Each further card of a run that lies over a lower card. */
  followerOverLower: number;
  /** Each run that lies over a lower card of a suit in it, and so has to move. */
  overOwnSuit: number;
  /** Each run over a lower card, if it also lies over one or both of the cards that it fits. */
  overOneFit: number;
  overBothFits: number;
  /** Each run of a King over other cards. */
  kingOverCards: number;
  /** Each column that is not empty, and for each rank by which its first card is below a King. */
  column: number;
  columnByRank: number;
  /** Having no empty column, and having no empty cell. */
  noColumn: number;
  noCell: number;
  /** Each card in a cell, and for each of its ranks. */
  cell: number;
  cellByRank: number;
  /** For each rank by which a card in a cell is above its foundation. */
  cellByWait: number;
  /** Having no empty cell or column, or only one, or only two. */
  noRoom: number;
  roomForOne: number;
  roomForTwo: number;
  /** Each card in a cell that fits a column's top card. */
  cellThatFits: number;
  /** Each card that lies over the next card for a foundation, or over the one after that. */
  overNext: number;
  overSecond: number;
  /** Each card that could go up and has not. */
  keptBack: number;
  /** Each card by which one colour's foundations are ahead of the other's. */
  colourGapByRank: number;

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

/** For winning most games in the fewest steps. */
export const QUICK: Weights = {
  turn: 25,
  card: 32,
  run: 59,
  overLower: 7,
  overLowerByRank: 3,
  overLowerByCard: -5,
  followerOverLower: 9,
  overOwnSuit: 8,
  overOneFit: 6,
  overBothFits: 6,
  kingOverCards: -3,
  column: 45,
  columnByRank: 7,
  noColumn: 30,
  noCell: 7,
  cell: 55,
  cellByRank: 5,
  cellByWait: -1,
  noRoom: 89,
  roomForOne: 34,
  roomForTwo: 0,
  cellThatFits: -4,
  overNext: 8,
  overSecond: -1,
  goesUp: -9,
  toCell: 3,
  fromCell: -11,
  toColumn: 18,
  splitsRun: 40,
  baresNext: -4,
  baresMovable: -68,
  keptBack: -7,
  colourGapByRank: -6,
};

/** For the games that {@link QUICK} does not win at once. Minding each turn more, it turns back sooner from a poor line. */
export const WARY: Weights = { ...QUICK, turn: 45 };

/** For short lines. */
export const SHORT: Weights = {
  turn: 0,
  card: -2,
  run: 57,
  overLower: 48,
  overLowerByRank: 12,
  overLowerByCard: -10,
  followerOverLower: 13,
  overOwnSuit: 33,
  overOneFit: 10,
  overBothFits: 52,
  kingOverCards: 47,
  column: 167,
  columnByRank: -4,
  noColumn: 47,
  noCell: 71,
  cell: 56,
  cellByRank: 6,
  cellByWait: 6,
  noRoom: 29,
  roomForOne: 15,
  roomForTwo: 10,
  cellThatFits: 34,
  overNext: 19,
  overSecond: 4,
  keptBack: 255,
  colourGapByRank: 8,
  goesUp: 0,
  toCell: 0,
  fromCell: -34,
  toColumn: 0,
  splitsRun: 0,
  baresNext: -1000,
  baresMovable: 0,
};

/** What any guide to the game teaches: dig out the low cards, build runs, and keep cells and columns empty. Not tuned. */
export const PLAIN: Weights = {
  turn: 10,
  card: 30,
  run: 20,
  overLower: 20,
  overLowerByRank: 2,
  overLowerByCard: 0,
  followerOverLower: 5,
  overOwnSuit: 0,
  overOneFit: 0,
  overBothFits: 0,
  kingOverCards: 0,
  column: 40,
  columnByRank: 2,
  noColumn: 0,
  noCell: 0,
  cell: 40,
  cellByRank: 0,
  cellByWait: 0,
  noRoom: 40,
  roomForOne: 20,
  roomForTwo: 0,
  cellThatFits: 0,
  overNext: 10,
  overSecond: 4,
  keptBack: 0,
  colourGapByRank: 0,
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
  for (const name of Object.keys(result) as (keyof Weights)[]) {
    // Rounding may give -0, which is no integer to the JavaScript engine, and would slow every later search down.
    result[name] = Math.round(result[name] * (1 + share * (draw() / 2 ** 31 - 1))) | 0;
  }
  return result;
}
