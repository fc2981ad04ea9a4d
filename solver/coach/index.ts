export { type CoachOptions, coachPlan, type FairGame, planning, playFair } from "./coach.js";
export type { Plan } from "./planner.js";
export { type Sight, sightOf } from "./sight.js";
