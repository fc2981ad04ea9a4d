import type { Game, Move } from "../../engine/index.js";
import { Prover } from "../advice/prover.js";
import { explainPaeckchen, isDetour } from "../paeckchen/reasons.js";
import type { Work } from "../task.js";
import type { Findings } from "./moments.js";

/** Only a detour can lengthen a game, so the costs of the detours add up to exactly the moves over par. */
export function* reviewPaeckchen(
  history: readonly Game[],
  moves: readonly Move[],
  findings: Findings,
): Work<void> {
  const prover = new Prover();
  const shortest = (at: number): Work<Move[] | string> => prover.winFrom(history[at], Infinity);
  if (!Array.isArray(yield* shortest(0)))
    return findings.add({ kind: "never-winnable", at: 0, isProved: true });

  for (const [at, move] of moves.entries()) {
    if (move.kind !== "pile" || !isDetour(history[at], move)) continue;
    const [best, rest] = [yield* shortest(at), yield* shortest(at + 1)];
    if (Array.isArray(best) && Array.isArray(rest) && rest.length >= best.length) {
      const cost = 1 + rest.length - best.length;
      findings.add({ kind: "over-par", at, cost, better: explainPaeckchen(history[at], best) });
    }
    findings.advanceTo(at / moves.length);
  }
  const at = moves.length;
  const rest = yield* shortest(at);
  if (Array.isArray(rest) && rest.length > 0) {
    findings.add({ kind: "still-winnable", at, better: explainPaeckchen(history[at], rest) });
  }
}
