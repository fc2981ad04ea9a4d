import type { GameSolver } from "../game-solver.js";
import { chances } from "./chances.js";
import { plan, sight } from "./coach/index.js";
import type { SpiderSight } from "./coach/sight.js";
import { difficulty } from "./difficulty.js";
import { describe, reasons, type SpiderReason } from "./reasons.js";
import { solveSpider } from "./solve.js";
import { standing } from "./standing.js";
import { target } from "./target.js";

export const spider: GameSolver<SpiderSight, SpiderReason> = {
  solve: solveSpider,
  sight,
  plan,
  standing,
  reasons,
  describe,
  chances,
  difficulty,
  cuts: { "spider-1": [7.19, 7.66], "spider-2": [9.6, 10.8], "spider-4": [12.45, 13.5] },
  target,
};
