import type { Variant } from "../../engine/index.js";

/** The coach's games without undo, on seeds that it was not tuned on, as `npm run bench -- coach` counts them. */
export const COACH_RECORD: { variant: Variant; won: number; played: number }[] = [
  { variant: "spider-1", won: 984, played: 1000 },
  { variant: "spider-2", won: 857, played: 1000 },
  { variant: "spider-4", won: 532, played: 1000 },
];
