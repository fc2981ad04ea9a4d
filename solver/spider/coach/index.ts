import type { Game } from "../../../engine/index.js";
import type { Effort, Plan } from "../../game-solver.js";
import type { Work } from "../../task.js";
import { EFFORTS } from "./efforts.js";
import { Planner } from "./planner.js";
import { type SpiderSight, type SpiderVariant, spiderSight } from "./sight.js";
import { trainingFor } from "./trainings.js";

export const sight = ({ variant, position }: Game): SpiderSight =>
  spiderSight(variant as SpiderVariant, position);

export const plan = (seen: SpiderSight, effort: Effort): Work<Plan | null> =>
  new Planner(trainingFor(seen.variant)).plan(seen, EFFORTS[effort][seen.variant]);
