import type { Effort } from "../../game-solver.js";
import type { Thought } from "./planner.js";
import type { SpiderVariant } from "./sight.js";

const QUICK: Thought = { breadth: { width: 24, turns: 2, deals: 16, patience: 5 }, rivals: 1 };

/** The more suits, the longer the ways to sort them, and the more a wide search gains. */
export const EFFORTS: Record<Effort, Record<SpiderVariant, Thought>> = {
  quick: { "spider-1": QUICK, "spider-2": QUICK, "spider-4": QUICK },
  full: {
    "spider-1": { breadth: { width: 300, turns: 4, deals: 32, patience: 8 }, rivals: 4 },
    "spider-2": { breadth: { width: 800, turns: 5, deals: 48, patience: 8 }, rivals: 3 },
    "spider-4": { breadth: { width: 2000, turns: 6, deals: 96, patience: 10 }, rivals: 4 },
  },
};
