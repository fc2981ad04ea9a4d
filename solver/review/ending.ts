import { Game, type Move } from "../../engine/index.js";
import { copyPosition } from "../../engine/position.js";
import type { ExplainedPlan } from "../advice/explain.js";
import { type Guide, movesOf, type Way } from "../advice/guide.js";
import { chancesIn } from "../advice/judgement.js";
import { after, unseenCount } from "../advice/lines.js";
import type { AnyReason } from "../game-solver.js";
import { SearchWith } from "../search.js";
import type { Work } from "../task.js";
import { lookedBetter } from "./luck.js";
import type { LosingMove, Moment } from "./moments.js";

/** No win takes this many moves, so only a longer log can run out of them. */
const NEAR_THE_LIMIT = 4000;

/** What became of a game that was not won. The better plan is the hint that the player would have had. */
export function* judgeEnding<Reason extends AnyReason>(
  guide: Guide<Reason>,
  { moves }: Game,
  onProgress: (share: number) => void,
): Work<Moment<Reason>> {
  const { deal, prover } = guide;
  for (let report = onProgress; ; report = () => {}) {
    const { at, isProved } = yield* prover.lastChance(deal, moves, report);
    if (at === null) return { kind: "never-winnable", at: 0, isProved };
    const game = after(deal, moves.slice(0, at));
    const way = yield* guide.wayOn(game);
    if (typeof way === "string") throw new Error(`The win that was found has been forgotten: ${game.log}`);
    const better = nextPlan(way);
    if (at === moves.length) return { kind: "still-winnable", at, better };
    // The hint may win by the very move after which the solver had given up.
    if (prover.knownWin(after(game, [moves[at]]))) continue;
    return { kind: "lost", at, isProved, cause: yield* blame(guide, game, moves[at], way, isProved), better };
  }
}

const nextPlan = <Reason extends AnyReason>({
  plans: [plan],
  played,
}: Way<Reason>): ExplainedPlan<Reason> => ({
  moves: plan.moves.slice(played),
  reasons: plan.reasons,
});

function* blame(
  { solver, deal }: Guide<AnyReason>,
  game: Game,
  move: Move,
  way: Way<AnyReason>,
  isProved: boolean,
): Work<LosingMove<AnyReason>["cause"]> {
  if (game.moves.length > NEAR_THE_LIMIT) {
    const afresh = new Game(game.variant, copyPosition(after(game, [move]).position));
    if ((yield* new SearchWith(solver.solve, afresh).running()).status === "won") return "move-limit";
  }
  if (!isProved) return "unknown";
  if (unseenCount(game) === 0) return "mistake";
  const wasPlain =
    way.plans.every(({ basis }) => basis === "sight") &&
    ((yield* chancesIn(solver, { start: game, moves: [move] })).length > 0 ||
      (yield* lookedBetter(solver, deal, game, [movesOf(way), [move]])));
  return wasPlain ? "mistake" : "bad-luck";
}
