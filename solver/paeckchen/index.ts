import type { GameSolver } from "../game-solver.js";
import { type PaeckchenSight, plan, sight } from "./coach.js";
import { difficulty } from "./difficulty.js";
import { describe, type PaeckchenReason, reasons } from "./reasons.js";
import { solvePaeckchen } from "./solve.js";

export const paeckchen: GameSolver<PaeckchenSight, PaeckchenReason> = {
  solve: solvePaeckchen,
  sight,
  plan,
  standing: ({ foundations }) => [foundations.flat().length],
  reasons,
  describe,
  difficulty,
  cuts: { paeckchen: [1.35, 3.5] },
  target: ({ par }) => par,
};
