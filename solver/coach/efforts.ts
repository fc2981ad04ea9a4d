import type { Effort } from "./planner.js";
import type { SpiderVariant } from "./sight.js";

const QUICK: Effort = { breadth: { width: 24, turns: 2, deals: 16, patience: 5 }, rivals: 1 };

/** The more suits, the longer the ways to sort them, and the more a wide search gains. */
export const EFFORTS: Record<"quick" | "full", Record<SpiderVariant, Effort>> = {
  quick: { "spider-1": QUICK, "spider-2": QUICK, "spider-4": QUICK },
  full: {
    "spider-1": { breadth: { width: 200, turns: 4, deals: 32, patience: 7 }, rivals: 1 },
    "spider-2": { breadth: { width: 256, turns: 4, deals: 32, patience: 7 }, rivals: 1 },
    "spider-4": { breadth: { width: 400, turns: 5, deals: 48, patience: 8 }, rivals: 3 },
  },
};
