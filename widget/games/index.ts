export { describeMove, describeOutcome, describeSelection, describeUndo } from "./describe.js";
export { stockMoveOf } from "./designs.js";
export { flourishes } from "./flourishes.js";
export type { Refusal } from "./hand.js";
export { finishingMoves, mustRedeal, type Selection } from "./moves.js";
