export { describeMove, describeOutcome } from "./index.js";
