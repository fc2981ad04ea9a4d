import { foundationMove, type Game, type Move, type PileMove, topOf } from "../../engine/index.js";
import { after } from "../advice/lines.js";
import type { ExplainedPlan, HintReason } from "../advice/reasons.js";
import { Packets } from "./packets.js";

/** In Päckchen every move has a reason of its own, so a plan is one move. */
export function explainPaeckchen(game: Game, [move]: readonly Move[]): ExplainedPlan {
  if (move.kind === "pile") return { moves: [move], reasons: reasonsToBuild(game, move) };
  if (move.kind !== "foundation") return { moves: [move], reasons: [{ kind: "redeals" }] };
  return { moves: [move], reasons: [{ kind: "to-foundation", card: topOf(game.position.piles[move.from]) }] };
}

/** Whether the cards that a move takes would reach a foundation before the redeal in any case. */
export function isDetour({ position }: Game, move: PileMove): boolean {
  const head = topOf(position.piles[move.to]) - 1;
  return Packets.of(position)
    .settle(() => true)
    .isOnFoundation(head);
}

function reasonsToBuild(game: Game, move: PileMove): HintReason[] {
  const next = after(game, [move]);
  const left = next.position.piles[move.from];
  const frees = typeof next.judge(foundationMove(move.from)) !== "string";
  if (frees) return [{ kind: "frees", card: topOf(left) }];
  if (!isDetour(game, move)) return [{ kind: "due-anyway" }];
  return [left.length > 0 ? { kind: "uncovers", card: topOf(left) } : { kind: "joins-suit" }];
}
