import { type Game, MAX_MOVES, type Move } from "../../engine/index.js";
import { planning, sightOf } from "../coach.js";
import { HINT_STEPS } from "../search.js";
import { movesThatGain } from "../spider/reasons.js";
import type { Work } from "../task.js";
import { explain } from "./explain.js";
import { after, sharedLength, unseenCount, untilNewCard, withoutLoops } from "./lines.js";
import type { NoWin, Prover } from "./prover.js";
import type { ExplainedPlan } from "./reasons.js";

/**
 * What a hint rests on.
 * - `sight`: it follows from the cards that can be seen, and the solver has a win after it.
 * - `hidden-cards`: the solver found no win after the coach's choice, but has one after this.
 * - `unproven`: it is the coach's choice, and the solver cannot decide the position.
 */
export type Basis = "sight" | "hidden-cards" | "unproven";

/**
 * The plans to hint until the next new card shows. That cannot be reversed, and no course meets a position
 * twice, so hints never go round in circles.
 */
export type Course = (ExplainedPlan & { basis: Basis })[];

/** For trying the coach's choices, so that a hint which finds them all wanting is still quick. */
const CHECK_STEPS = HINT_STEPS / 4;
const MAX_TURN_UPS_TRIED = 3;

export function* chooseCourse(game: Game, prover: Prover): Work<Course | NoWin> {
  const proposal = game.rules.decidedByDeal ? [] : yield* coachsMoves(game);
  if (proposal.length > 0 && (yield* keepsWin(game, proposal, prover)))
    return courseOf(game, proposal, "sight");

  const win = yield* prover.winFrom(game);
  if (!Array.isArray(win)) {
    return win === "gave-up" && proposal.length > 0 ? courseOf(game, proposal, "unproven") : win;
  }
  if (game.rules.decidedByDeal) return courseOf(game, win.slice(0, 1), "sight");
  return yield* rescue(game, proposal, win, prover);
}

export function* coachsMoves(game: Game): Work<Move[]> {
  const moves = (yield* planning(sightOf(game)))?.moves ?? [];
  return game.moves.length + moves.length > MAX_MOVES ? [] : moves;
}

const courseOf = (game: Game, moves: readonly Move[], basis: Basis): Course =>
  explain(game, moves).map((plan) => ({ ...plan, basis }));

function* keepsWin(game: Game, moves: readonly Move[], prover: Prover): Work<boolean> {
  return Array.isArray(yield* prover.winFrom(after(game, moves), CHECK_STEPS));
}

/** Follows the coach as far as is safe, and the solver from there. */
function* rescue(game: Game, proposal: Move[], knownWin: Move[], prover: Prover): Work<Course> {
  const safe = yield* safeBeginning(game, proposal, prover);
  const win = withoutLoops(game, [...safe, ...(prover.knownWin(after(game, safe)) ?? knownWin)]);
  prover.remember(game, win);
  const moves = yield* turningUpFirst(game, untilNewCard(game, win), prover);

  let agreed = unseenCount(game.position) === 0 ? moves.length : sharedLength(moves, proposal);
  return explain(game, moves).map((plan) => {
    agreed -= plan.moves.length;
    return { ...plan, basis: agreed >= 0 ? "sight" : "hidden-cards" };
  });
}

/** The most of the coach's plans, short of the last, that gain something and leave a win. */
function* safeBeginning(game: Game, proposal: Move[], prover: Prover): Work<Move[]> {
  let safe: Move[] = [];
  for (const { moves, reasons } of explain(game, proposal).slice(0, -1)) {
    const onlyReadiesDeal = reasons[0].kind === "fills-columns" || reasons[0].kind === "tidies";
    if (onlyReadiesDeal || !(yield* keepsWin(game, [...safe, ...moves], prover))) break;
    safe = [...safe, ...moves];
  }
  return safe;
}

/** The solver has no need to look at a card, so it deals early. People do better to turn up what they can. */
function* turningUpFirst(game: Game, moves: Move[], prover: Prover): Work<Move[]> {
  if (moves.at(-1)?.kind !== "deal") return moves;
  const tidying = moves.slice(0, -1);
  for (const turnUp of movesThatGain(after(game, tidying), "turns-up").slice(0, MAX_TURN_UPS_TRIED)) {
    if (yield* keepsWin(game, [...tidying, turnUp], prover)) return [...tidying, turnUp];
  }
  return moves;
}
