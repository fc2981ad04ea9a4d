import type { Game, Move } from "../../engine/index.js";
import type { AnyReason, GameSolver } from "../game-solver.js";
import type { Work } from "../task.js";
import { type ExplainedPlan, explainWith } from "./explain.js";
import { after, positionKey, sharedLength, unseenCount, untilNewCard } from "./lines.js";
import { polish } from "./polish.js";
import type { NoWin, Prover } from "./prover.js";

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
export type Course<Reason extends AnyReason> = (ExplainedPlan<Reason> & { basis: Basis })[];

export function* chooseCourse<Reason extends AnyReason>(
  solver: GameSolver<unknown, Reason>,
  game: Game,
  prover: Prover,
): Work<Course<Reason> | NoWin> {
  const proposal = yield* coachsMoves(solver, game);
  const fair = proposal.length > 0 ? yield* polish(solver, { start: game, moves: proposal }) : [];
  let moves = fair;
  if (fair.length === 0 || !(yield* prover.keepsWin(after(game, fair)))) {
    const safe = yield* safeStretch(solver, game, [proposal, fair], prover);
    if (safe === "gave-up" && fair.length > 0) {
      return explainWith(solver, game, fair).map((plan) => ({ ...plan, basis: "unproven" }));
    }
    if (!Array.isArray(safe)) return safe;
    moves = yield* polish(solver, { start: game, moves: safe }, prover);
  }
  prover.adopt(game, [...moves, ...(prover.knownWin(after(game, moves)) ?? [])]);

  let agreed = unseenCount(game) === 0 ? moves.length : sharedLength(moves, fair);
  return explainWith(solver, game, moves).map((plan) => {
    agreed -= plan.moves.length;
    return { ...plan, basis: agreed >= 0 ? "sight" : "hidden-cards" };
  });
}

/** The coach's plans as far as the next new card, or the win. Nothing, if they lead to neither. */
function* coachsMoves(solver: GameSolver, start: Game): Work<Move[]> {
  const game = start.copy();
  const met = new Set<string>();
  while (game.result !== "won" && unseenCount(game) === unseenCount(start)) {
    const key = positionKey(game.position);
    const plan =
      game.result === "lost" || met.has(key) ? null : yield* solver.plan(solver.sight(game), "full");
    if (!plan || game.playAll(plan.moves) !== null) return [];
    met.add(key);
  }
  return untilNewCard(start, game.moves.slice(start.moves.length));
}

/** A stretch that keeps a win: the coach's own, or else its first plans as far as is safe, and the solver's from there. */
function* safeStretch(
  solver: GameSolver,
  game: Game,
  [proposal, fair]: [Move[], Move[]],
  prover: Prover,
): Work<Move[] | NoWin> {
  if (proposal.length > 0 && (yield* prover.keepsWin(after(game, proposal)))) return proposal;
  const win = yield* prover.winFrom(game);
  if (!Array.isArray(win)) return win;
  let safe: Move[] = [];
  for (const { moves } of explainWith(solver, game, fair).slice(0, -1)) {
    if (!(yield* prover.keepsWin(after(game, [...safe, ...moves])))) break;
    safe = [...safe, ...moves];
  }
  return untilNewCard(game, [...safe, ...(prover.knownWin(after(game, safe)) ?? win)]);
}
