import type { Game, Move } from "../../engine/index.js";
import { explainWith } from "../advice/explain.js";
import type { Guide } from "../advice/guide.js";
import { chancesIn } from "../advice/judgement.js";
import { after, stretchesOf } from "../advice/lines.js";
import { CHECK_STEPS, type Prover } from "../advice/prover.js";
import type { AnyReason } from "../game-solver.js";
import type { Work } from "../task.js";
import type { Findings, Moment } from "./moments.js";

interface Played {
  /** How many of the player's moves to judge. */
  length: number;
  /** All their moves, and the hints that would end their last stretch. */
  continued: readonly Move[];
  /** Null for a win. */
  ending: Moment<AnyReason> | null;
}

/** Finds what a player could see and let go, where taking it would not have cost the game. */
export function* findMissedChances<Reason extends AnyReason>(
  { solver, deal, prover }: Guide<Reason>,
  { length, continued, ending }: Played,
  findings: Findings<Reason>,
): Work<void> {
  for (const stretch of stretchesOf(deal, continued)) {
    const { start, moves } = stretch;
    if (start.moves.length >= length) return;
    const faulted = new Set<number>();
    for (const { at: index, instead, moves: better, line } of yield* chancesIn(solver, stretch)) {
      const at = start.moves.length + index;
      if (at >= length || faulted.has(at) || !(yield* isSafe(after(start, line), at, ending, prover)))
        continue;
      faulted.add(at);
      const game = after(start, moves.slice(0, index));
      const reasons = solver.reasons(game, better, []);
      const plan =
        reasons.length > 0 ? { moves: [...better], reasons } : explainWith(solver, game, better)[0];
      findings.add({ kind: "missed", at, instead, better: plan });
    }
  }
}

/** Where the game had a win, the chance must keep one. Where it may have had one, it must not be shown to lose. */
function* isSafe(taken: Game, at: number, ending: Moment<AnyReason> | null, prover: Prover): Work<boolean> {
  const isPastLoss = ending?.kind === "never-winnable" || (ending?.kind === "lost" && at > ending.at);
  if (!isPastLoss) return yield* prover.keepsWin(taken);
  return (yield* prover.winFrom(taken, CHECK_STEPS)) !== "unwinnable";
}
