import type { GameSolver } from "../game-solver.js";
import { EFFORTS } from "./coach/efforts.js";
import { Planner } from "./coach/planner.js";
import { type SpiderSight, type SpiderVariant, spiderSight } from "./coach/sight.js";
import { trainingFor } from "./coach/trainings.js";
import { difficulty } from "./difficulty.js";
import { solveSpider } from "./solve.js";
import { target } from "./target.js";

export const spider: GameSolver<SpiderSight> = {
  solve: solveSpider,
  sight: ({ variant, position }) => spiderSight(variant as SpiderVariant, position),
  plan: (sight, effort) =>
    new Planner(trainingFor(sight.variant)).plan(sight, EFFORTS[effort][sight.variant]),
  difficulty,
  cuts: { "spider-1": [7.19, 7.66], "spider-2": [9.6, 10.8], "spider-4": [12.45, 13.5] },
  target,
};
