import type { Variant } from "../../engine/index.js";

/** The coach's games without undo, on seeds that it was not tuned on, as `npm run bench -- coach` counts them. */
export const COACH_RECORD: { variant: Variant; won: number; played: number }[] = [];
