import type { GameSolver } from "../game-solver.js";
import { type PaeckchenSight, plan, sight } from "./coach.js";
import { difficulty } from "./difficulty.js";
import { solvePaeckchen } from "./solve.js";

export const paeckchen: GameSolver<PaeckchenSight> = {
  solve: solvePaeckchen,
  sight,
  plan,
  difficulty,
  cuts: { paeckchen: [1.35, 3.5] },
  target: ({ par }) => par,
};
