import type { Game, GameName, Move } from "../../engine/index.js";
import { explainPaeckchen } from "../paeckchen/reasons.js";
import { explainSpider } from "../spider/reasons.js";
import { after } from "./lines.js";
import type { ExplainedPlan } from "./reasons.js";

const EXPLAINERS: Record<GameName, (game: Game, line: readonly Move[]) => ExplainedPlan> = {
  spider: explainSpider,
  paeckchen: explainPaeckchen,
};

/**
 * Cuts a legal line into plans, each with the reasons that the positions show for it.
 * @example explain(game, solve(game).moves)[0] // { moves: [...], reasons: [{ kind: "turns-up", column: 2 }] }
 */
export function explain(game: Game, line: readonly Move[]): ExplainedPlan[] {
  const current = game.copy();
  const rest = after(game, line).moves.slice(game.moves.length);
  const plans: ExplainedPlan[] = [];
  while (rest.length > 0) {
    const plan = EXPLAINERS[game.rules.game](current, rest);
    current.playAll(rest.splice(0, plan.moves.length));
    plans.push(plan);
  }
  return plans;
}
