export { describeMove, describeOutcome, describeUndo } from "./describe.js";
export { stockMoveOf } from "./designs.js";
export type { Refusal } from "./hand.js";
export { finishingMoves, mustRedeal } from "./moves.js";
