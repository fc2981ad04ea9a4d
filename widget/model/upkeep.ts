// The part of the model that has work only once somebody has played: it is loaded after the first move.
export { handOver } from "./handover.js";
export { mergeRecords } from "./merge.js";
export { Sender } from "./sender.js";
export { tidy } from "./tidy.js";
