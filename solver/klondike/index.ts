import type { GameSolver } from "../game-solver.js";
import { plan } from "./coach/planner.js";
import { type KlondikeSight, klondikeSight } from "./coach/sight.js";
import { STYLES } from "./coach/styles.js";
import { difficulty } from "./difficulty.js";
import { describe, type KlondikeReason, reasons, standing } from "./reasons.js";
import { solveKlondike } from "./solve.js";
import { target } from "./target.js";

export type { KlondikeReason, KlondikeSight };

export const klondike: GameSolver<KlondikeSight, KlondikeReason> = {
  solve: solveKlondike,
  sight: klondikeSight,
  plan: (sight, effort) => plan(sight, STYLES[effort]),
  standing,
  reasons,
  describe,
  difficulty,
  cuts: { "klondike-1": [4.6, 26.4], "klondike-3": [30.5, 42.6] },
  target,
};
