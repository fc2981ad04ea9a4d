export {
  describeMove,
  describeOutcome,
  describeSelection,
  describeTable,
  describeUndo,
  explainRefusal,
  nameCard,
  type Refusal,
} from "./play/describe.js";
export { finishingMoves } from "./play/finish.js";
export type { Selection } from "./play/moves.js";
export { mustRedeal, passOfferedNothing } from "./play/stock.js";
