export { Adviser, type Hint, type LastChanceOptions } from "./advice/adviser.js";
export type { Basis } from "./advice/course.js";
export { explain } from "./advice/explain.js";
export type { LastChance, NoWin } from "./advice/prover.js";
export type { ExplainedPlan, HintReason } from "./advice/reasons.js";
export {
  type CoachOptions,
  coachPlan,
  type FairGame,
  type Plan,
  playFair,
  type Sight,
  sightOf,
} from "./coach/index.js";
export type { LosingMove, MissedChance, Moment, OverPar, Review, WastedMoves } from "./review/moments.js";
export { type ReviewOptions, review, reviewInSlices } from "./review/review.js";
export { HINT_STEPS, Search, type Solution, type SolveOptions } from "./search.js";
export type { Slicing } from "./slices.js";
export { type SliceOptions, solve, solveInSlices } from "./solve.js";
