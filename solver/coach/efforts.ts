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
  full: { ...QUICK, breadth: { width: 200, turns: 5, deals: 48, patience: 8 }, rivals: 1 },
} satisfies Record<string, Effort>;
