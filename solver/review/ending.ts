import type { Game, Move } from "../../engine/index.js";
import { chooseCourse, coachsMoves } from "../advice/course.js";
import { explain } from "../advice/explain.js";
import { after, sharedLength, unseenCount } from "../advice/lines.js";
import { Prover } from "../advice/prover.js";
import type { ExplainedPlan } from "../advice/reasons.js";
import type { Work } from "../task.js";
import { chanceBeforeDeal } from "./chances.js";
import { lookedBetter } from "./luck.js";
import type { LosingMove, Moment } from "./moments.js";

/** What became of a Spider game that was not won. */
export function* judgeEnding(
  history: readonly Game[],
  moves: readonly Move[],
  onProgress: (share: number) => void,
): Work<Moment> {
  const prover = new Prover();
  const { at, isProved } = yield* prover.lastChance(history[0], moves, onProgress);
  if (at === null) return { kind: "never-winnable", at: 0, isProved };
  if (at === moves.length)
    return { kind: "still-winnable", at, better: yield* hintedPlan(history[at], prover) };
  return { kind: "lost", at, isProved, ...(yield* blame(history[at], moves[at], prover)) };
}

function* blame(game: Game, move: Move, prover: Prover): Work<Pick<LosingMove, "cause" | "better">> {
  const proposal = yield* coachsMoves(game);
  const differs = proposal.length > 0 && sharedLength([move], proposal) === 0;
  if (differs && Array.isArray(yield* prover.winFrom(after(game, proposal)))) {
    const wasPlain =
      unseenCount(game.position) === 0 ||
      (move.kind === "deal" && (yield* chanceBeforeDeal(game)) !== null) ||
      (yield* lookedBetter(game, proposal, [move]));
    return { cause: wasPlain ? "mistake" : "bad-luck", better: explain(game, proposal)[0] };
  }
  return {
    cause: unseenCount(game.position) === 0 ? "mistake" : "bad-luck",
    better: yield* hintedPlan(game, prover),
  };
}

/** The prover must know a win from this position. */
function* hintedPlan(game: Game, prover: Prover): Work<ExplainedPlan> {
  const course = yield* chooseCourse(game, prover);
  if (!Array.isArray(course)) throw new Error(`The win that was found has been forgotten: ${game.log}`);
  const [{ moves, reasons }] = course;
  return { moves, reasons };
}
