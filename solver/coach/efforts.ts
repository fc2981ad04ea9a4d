import type { Effort } from "./planner.js";

const QUICK: Effort = {
  breadth: { width: 24, turns: 2, deals: 16, patience: 5 },
  rivals: 1,
  margin: 0.3,
  guesses: 13,
  rounds: 1,
  trust: 4,
  dealTrust: 13,
  reply: { width: 6, turns: 1, deals: 4, patience: 3 },
};

export const EFFORTS = {
  quick: QUICK,
  full: { ...QUICK, breadth: { width: 64, turns: 3, deals: 32, patience: 7 }, rivals: 4 },
} satisfies Record<string, Effort>;
