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
  /** Each card over the next card that is easiest to reach. */
  overNearest: number;
  /** Each rank between the highest foundation and the lowest. */
  spread: number;
}

export const QUICK: Weights = {
  turn: 20, card: 20, run: 20, overLower: 40, overLowerByRank: 4, followerOverLower: 8, overOwnSuit: 32, cardOverOwnSuit: 4,
  overOneFit: 6, overBothFits: 20, kingOverCards: 10, column: 28, columnByRank: 2, cell: 32, cellByRank: 2, noRoom: 48,
  roomForOne: 20, roomForTwo: 8, cellThatFits: -16, overNext: 6, overSecond: 2, overNearest: 6, spread: 4,
};

export const SHORT: Weights = {
  turn: 0, card: 16, run: 16, overLower: 48, overLowerByRank: 4, followerOverLower: 8, overOwnSuit: 72, cardOverOwnSuit: 4,
  overOneFit: 6, overBothFits: 20, kingOverCards: 10, column: 28, columnByRank: 2, cell: 24, cellByRank: 2, noRoom: 48,
  roomForOne: 20, roomForTwo: 8, cellThatFits: -8, overNext: 4, overSecond: 2, overNearest: 4, spread: 4,
};

/** The same weights, each made up to `share` larger or smaller. A seed always gives the same ones. */
export function jittered(weights: Weights, share: number, seed: number): Weights {
  const draw = splitMix32(seed);
  const result = { ...weights };
  for (const name of Object.keys(result) as (keyof Weights)[])
    result[name] = Math.round(result[name] * (1 + share * (draw() / 2 ** 31 - 1)));
  return result;
}
