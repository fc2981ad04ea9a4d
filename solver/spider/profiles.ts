import type { Profile } from "./weights.js";

// These numbers come from bench/tune.ts; docs/solver.md says how to run it.

/** Wins most often, whatever the length. */
export const SAFE: Profile = {
  move: [6, 6, 9],
  onHidden: [44, 51, 61],
  lastHidden: [5, 9, -16],
  onOtherSuit: [40, 45, 50],
  onHigher: [44, 32, 37],
  onLower: [46, 40, 43],
  perRank: [0, 5, 2],
  looseKing: [-6, -1, 12],
  lowJoint: [1, 0, -7],
  coveredRank: [-10, -1, -1],
  foot: [28, 28, 33],
  kingFoot: [19, 28, 24],
  firstEmpty: [18, 13, 6],
  moreEmpty: [-1, -1, 1],
  longRun: [36, 7, 24],
  awaitsOwnSuit: [29, 23, 22],
  awaitsOtherSuit: [13, 8, 17],
  fill: [63, 71, 55],
  crowded: [59, 57, 60],
};

/** Short lines in one suit. */
export const SHORT_1: Profile = {
  move: [40, 36, 31],
  onHidden: [42, 42, 49],
  lastHidden: [-20, -19, -8],
  onOtherSuit: [34, 31, 28],
  onHigher: [35, 35, 41],
  onLower: [45, 44, 39],
  perRank: [-7, -4, -3],
  looseKing: [8, 0, 1],
  lowJoint: [-8, -4, -4],
  coveredRank: [7, 4, 0],
  foot: [27, 17, 19],
  kingFoot: [21, 9, 8],
  firstEmpty: [-4, 4, 6],
  moreEmpty: [-1, -7, 6],
  longRun: [23, 32, 27],
  awaitsOwnSuit: [27, 27, 23],
  awaitsOtherSuit: [-5, -3, -6],
  fill: [98, 100, 86],
  crowded: [51, 52, 43],
};

/** Short lines in two suits. */
export const SHORT_2: Profile = {
  move: [31, 35, 29],
  onHidden: [47, 48, 49],
  lastHidden: [-13, -16, -6],
  onOtherSuit: [37, 38, 39],
  onHigher: [46, 45, 43],
  onLower: [49, 46, 40],
  perRank: [2, -2, 3],
  looseKing: [9, 17, 9],
  lowJoint: [-6, -13, -5],
  coveredRank: [0, -3, -2],
  foot: [20, 19, 12],
  kingFoot: [8, 1, 3],
  firstEmpty: [3, 9, 14],
  moreEmpty: [18, 11, 15],
  longRun: [26, 29, 24],
  awaitsOwnSuit: [24, 19, 16],
  awaitsOtherSuit: [2, -4, 0],
  fill: [75, 85, 91],
  crowded: [49, 48, 65],
};

/** Short lines in four suits. */
export const SHORT_4: Profile = {
  move: [20, 23, 18],
  onHidden: [43, 45, 48],
  lastHidden: [14, 2, 5],
  onOtherSuit: [41, 47, 42],
  onHigher: [45, 43, 44],
  onLower: [47, 44, 42],
  perRank: [1, -2, 4],
  looseKing: [11, 6, 1],
  lowJoint: [-2, 9, -7],
  coveredRank: [1, -2, 1],
  foot: [18, 22, 24],
  kingFoot: [14, 14, 17],
  firstEmpty: [17, 10, 9],
  moreEmpty: [17, 11, 16],
  longRun: [24, 31, 28],
  awaitsOwnSuit: [9, 2, 10],
  awaitsOtherSuit: [6, 2, 0],
  fill: [80, 75, 78],
  crowded: [28, 28, 34],
};
