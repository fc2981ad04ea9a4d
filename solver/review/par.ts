import type { Game, Move } from "../../engine/index.js";
import { explainWith } from "../advice/explain.js";
import type { Guide } from "../advice/guide.js";
import type { AnyReason } from "../game-solver.js";
import type { Work } from "../task.js";
import type { Findings } from "./moments.js";

/** Where the deal decides, the solver's lines are shortest. So the costs add up to exactly the moves over par. */
export function* reviewAgainstPar<Reason extends AnyReason>(
  { solver, deal, prover }: Guide<Reason>,
  { moves }: Game,
  findings: Findings<Reason>,
): Work<void> {
  const game = deal.copy();
  let best = yield* prover.winFrom(game, Infinity);
  if (!Array.isArray(best)) return findings.add({ kind: "never-winnable", at: 0, isProved: true });
  const firstPlan = (from: Game, line: readonly Move[]) => explainWith(solver, from, line.slice(0, 1))[0];

  for (const [at, move] of moves.entries()) {
    const before = game.copy();
    game.play(move);
    const rest = yield* prover.winFrom(game, Infinity);
    if (!Array.isArray(rest)) throw new Error(`A move lost a game that the deal decides: ${game.log}`);
    const cost: number = 1 + rest.length - best.length;
    if (cost > 0) findings.add({ kind: "over-par", at, cost, better: firstPlan(before, best) });
    findings.advanceTo(at / moves.length);
    best = rest;
  }
  if (best.length > 0)
    findings.add({ kind: "still-winnable", at: moves.length, better: firstPlan(game, best) });
}
