import type { Profile } from "./weights.js";

// These numbers come from bench/tune.ts; docs/solver.md says how to run it.

/** Wins most often, whatever the length. */
export const SAFE: Profile = {
  move: [5, 6, 8],
  onHidden: [43, 50, 54],
  lastHidden: [17, 5, -15],
  onOtherSuit: [38, 43, 47],
  onHigher: [44, 37, 42],
  onLower: [49, 42, 49],
  perRank: [2, 3, 4],
  looseKing: [-5, -6, 9],
  lowJoint: [5, -2, -5],
  coveredRank: [-6, 2, 0],
  foot: [20, 25, 26],
  kingFoot: [16, 24, 19],
  firstEmpty: [17, 10, 10],
  moreEmpty: [1, 2, 2],
  longRun: [42, 15, 23],
  awaitsOwnSuit: [26, 21, 21],
  awaitsOtherSuit: [13, 11, 16],
  fill: [56, 63, 51],
  crowded: [59, 53, 51],
};

/** Short lines in one suit. */
export const SHORT_1: Profile = {
  move: [36, 34, 29],
  onHidden: [43, 42, 51],
  lastHidden: [-22, -20, -7],
  onOtherSuit: [34, 34, 29],
  onHigher: [34, 33, 40],
  onLower: [43, 42, 37],
  perRank: [-5, -3, -2],
  looseKing: [6, 0, 0],
  lowJoint: [-12, -8, -5],
  coveredRank: [3, -1, -3],
  foot: [27, 16, 19],
  kingFoot: [18, 8, 5],
  firstEmpty: [-3, 5, 9],
  moreEmpty: [-4, -7, 7],
  longRun: [23, 34, 22],
  awaitsOwnSuit: [26, 24, 22],
  awaitsOtherSuit: [-2, 2, 1],
  fill: [95, 96, 87],
  crowded: [43, 44, 40],
};

/** Short lines in two suits. */
export const SHORT_2: Profile = {
  move: [29, 30, 26],
  onHidden: [49, 48, 49],
  lastHidden: [-6, -9, -4],
  onOtherSuit: [37, 39, 37],
  onHigher: [44, 43, 42],
  onLower: [46, 44, 40],
  perRank: [2, -3, -1],
  looseKing: [6, 15, 10],
  lowJoint: [-6, -9, -5],
  coveredRank: [2, -2, 1],
  foot: [22, 20, 12],
  kingFoot: [11, 5, 2],
  firstEmpty: [6, 14, 12],
  moreEmpty: [15, 11, 14],
  longRun: [26, 17, 15],
  awaitsOwnSuit: [19, 16, 17],
  awaitsOtherSuit: [4, 0, 2],
  fill: [82, 90, 97],
  crowded: [52, 50, 60],
};

/** Short lines in four suits. */
export const SHORT_4: Profile = {
  move: [17, 19, 15],
  onHidden: [44, 47, 47],
  lastHidden: [10, 4, 7],
  onOtherSuit: [40, 44, 40],
  onHigher: [44, 43, 43],
  onLower: [45, 41, 40],
  perRank: [-2, -4, 2],
  looseKing: [13, 13, 0],
  lowJoint: [-2, 5, -7],
  coveredRank: [3, 1, 3],
  foot: [17, 23, 23],
  kingFoot: [12, 16, 19],
  firstEmpty: [16, 13, 12],
  moreEmpty: [18, 11, 18],
  longRun: [22, 23, 23],
  awaitsOwnSuit: [9, 7, 13],
  awaitsOtherSuit: [4, -2, 0],
  fill: [90, 86, 85],
  crowded: [26, 19, 31],
};
