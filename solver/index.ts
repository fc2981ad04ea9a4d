export type { LastChanceOptions } from "./advice/adviser.js";
export type { Basis } from "./advice/course.js";
export type { LastChance, NoWin } from "./advice/prover.js";
export {
  Adviser,
  type ExplainedPlan,
  explain,
  type Hint,
  type HintReason,
  type LosingMove,
  type MissedChance,
  type Moment,
  type OverPar,
  type Review,
  type ReviewOptions,
  review,
  reviewInSlices,
} from "./advise.js";
export { type CoachOptions, coachPlan, type FairGame, playFair, sightOf } from "./coach.js";
export type { Plan } from "./game-solver.js";
export type { Sight } from "./games.js";
export type { WastedMoves } from "./review/moments.js";
export { HINT_STEPS, type Solution, type SolveOptions } from "./search.js";
export type { Slicing } from "./slices.js";
export { Search, type SliceOptions, solve, solveInSlices } from "./solve.js";
