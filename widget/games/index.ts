export {
  describeMove,
  describeOutcome,
  describeSelection,
  describeTable,
  describeUndo,
  explainRefusal,
  type Refusal,
} from "./play/describe.js";
export { finishingMoves, mustRedeal, type Selection } from "./play/moves.js";
export const flourishes = undefined;
