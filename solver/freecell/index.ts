import type { GameSolver } from "../game-solver.js";
import { type FreecellSight, plan, sight } from "./coach.js";
import { difficulty, target } from "./rating.js";
import { describe, type FreecellReason, reasons, standing } from "./reasons.js";
import { solveFreecell } from "./solve.js";

export type { FreecellReason, FreecellSight };

export const freecell: GameSolver<FreecellSight, FreecellReason> = {
  solve: solveFreecell,
  sight,
  plan,
  standing,
  reasons,
  describe,
  difficulty,
  cuts: { freecell: [0.56, 3.3] },
  target,
};
