import type { Game, Move } from "../../engine/index.js";
import { Guide, movesOf } from "../advice/guide.js";
import { after } from "../advice/lines.js";
import type { AnyReason, GameSolver } from "../game-solver.js";
import type { Work } from "../task.js";
import { findMissedChances } from "./chances.js";
import { judgeEnding } from "./ending.js";
import type { Findings, Review } from "./moments.js";
import { reviewAgainstPar } from "./par.js";
import { WasteFinder } from "./wasted.js";

/** The progress after each part. The solver's searches take most of the time. */
const EXACT_WASTE_DONE = 0.1;
const ENDING_DONE = 0.7;
const WASTE_DONE = 0.8;

/**
 * Goes through a game with its game's solver: what was wasted, what was missed, and where it was lost.
 * @param onProgress is given the review so far, whenever it has grown.
 */
export function* reviewing<Reason extends AnyReason>(
  solver: GameSolver<unknown, Reason>,
  deal: Game,
  log: readonly Move[],
  onProgress?: (review: Review<Reason>) => void,
): Work<Review<Reason>> {
  if (deal.moves.length > 0) throw new RangeError("A review starts from a deal with no move played.");
  const game = after(deal, log);
  let soFar: Review<Reason> = { moves: game.moves, moments: [], progress: 0 };
  const update = (change: Partial<Review<Reason>>): void => {
    soFar = { ...soFar, ...change };
    onProgress?.(soFar);
  };
  yield* (deal.rules.decidedByDeal ? reviewAgainstPar : reviewByJudgement)(new Guide(solver, deal), game, {
    add: (moment) => update({ moments: [...soFar.moments, moment].sort((a, b) => a.at - b.at) }),
    advanceTo: (progress) => update({ progress }),
  });
  return { ...soFar, progress: 1 };
}

/** The quickest findings come first, so that there is something to read while the solver works. */
function* reviewByJudgement<Reason extends AnyReason>(
  guide: Guide<Reason>,
  game: Game,
  findings: Findings<Reason>,
): Work<void> {
  const between = (from: number, to: number) => (share: number) =>
    findings.advanceTo(from + share * (to - from));
  const waste = new WasteFinder(guide, game, findings);
  yield* waste.findExact();
  findings.advanceTo(EXACT_WASTE_DONE);

  const ending =
    game.result === "won" ? null : yield* judgeEnding(guide, game, between(EXACT_WASTE_DONE, ENDING_DONE));
  if (ending) findings.add(ending);
  findings.advanceTo(ENDING_DONE);

  // Moves that seem idle where the log breaks off may be the first of a good plan.
  const way = ending?.kind === "still-winnable" ? yield* guide.wayOn(game) : "none";
  const continued = [...game.moves, ...(typeof way === "string" ? [] : movesOf(way))];
  // Once the game is proved lost, no position is better than another.
  const length = ending && "isProved" in ending && ending.isProved ? ending.at : game.moves.length;
  yield* waste.findOthers(continued, length);
  findings.advanceTo(WASTE_DONE);
  yield* findMissedChances(guide, { length, continued, ending }, findings);
}
