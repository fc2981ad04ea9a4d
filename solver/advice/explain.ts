import type { Game, Move } from "../../engine/index.js";
import type { AnyReason, GameSolver } from "../game-solver.js";
import { aimsOf, pursue } from "./aims.js";
import { savingsIn } from "./judgement.js";
import { after, positionKey, type Stretch, stretchesOf } from "./lines.js";

/** The moves gain nothing by themselves, but later ones need them. */
export interface Prepares {
  kind: "prepares";
}

/** Moves that belong together, and why they are made. */
export interface ExplainedPlan<Reason extends AnyReason> {
  moves: Move[];
  /** Never empty; the weightiest comes first. No reason names a card that is still hidden. */
  reasons: (Reason | Prepares)[];
}

/** Nobody holds a longer plan in mind. */
const LONGEST_PLAN = 48;

/** Cuts a legal line into plans, each with the reasons that the positions show for it. None goes past a new card. */
export function explainWith<Reason extends AnyReason>(
  solver: GameSolver<unknown, Reason>,
  game: Game,
  line: readonly Move[],
): ExplainedPlan<Reason>[] {
  const plans: ExplainedPlan<Reason>[] = [];
  for (const { start, moves } of stretchesOf(game, after(game, line).moves.slice(game.moves.length))) {
    for (let rest = moves; rest.length > 0; ) {
      const plan = firstPlan(solver, { start, moves: rest });
      plans.push(plan);
      start.playAll(plan.moves);
      rest = rest.slice(plan.moves.length);
    }
  }
  return plans;
}

/** The fewest moves that achieve something and are all needed for it. In a wasteful line there may be none such. */
function firstPlan<Reason extends AnyReason>(
  solver: GameSolver<unknown, Reason>,
  stretch: Stretch,
): ExplainedPlan<Reason> {
  let shortest: ExplainedPlan<Reason> | undefined;
  for (const plan of beginnings(solver, stretch)) {
    if (isAllNeeded(solver, stretch, plan.moves.length)) return plan;
    shortest ??= plan;
  }
  return shortest ?? { moves: stretch.moves.slice(0, LONGEST_PLAN), reasons: [{ kind: "prepares" }] };
}

/** The beginnings of a stretch that achieve something, the shortest first. */
function* beginnings<Reason extends AnyReason>(
  solver: GameSolver<unknown, Reason>,
  stretch: Stretch,
): Generator<ExplainedPlan<Reason>> {
  const line = stretch.moves.slice(0, LONGEST_PLAN);
  for (let length = 1; length <= line.length; length++) {
    const moves = line.slice(0, length);
    const reasons = solver.reasons(stretch.start, moves, line.slice(length));
    if (reasons.length > 0) yield { moves, reasons };
  }
}

/** Moves that make a deal possible are needed for that. */
function isAllNeeded(solver: GameSolver, { start, moves }: Stretch, length: number): boolean {
  if (length === 1) return true;
  const readiesDeal = length === moves.length - 1 && moves[length].kind === "deal";
  for (const saving of savingsIn(solver, { start, moves: readiesDeal ? moves : moves.slice(0, length) })) {
    if (saving) return false;
  }
  return true;
}

/**
 * A search mixes the moves of several plans. This puts off one move that its plan does not need, and gives the
 * stretch in that order, which ends in the same position; or null if there is no such move.
 */
export function untangled(solver: GameSolver, stretch: Stretch): Move[] | null {
  const start = stretch.start.copy();
  for (let at = 0; at < stretch.moves.length; ) {
    const rest = { start, moves: stretch.moves.slice(at) };
    const length = beginnings(solver, rest).next().value?.moves.length ?? rest.moves.length;
    const reordered = withOnePutOff(solver, rest, length);
    if (reordered) return stretch.moves.toSpliced(at, length, ...reordered);
    start.playAll(rest.moves.slice(0, length));
    at += length;
  }
  return null;
}

function withOnePutOff(solver: GameSolver, { start, moves }: Stretch, length: number): Move[] | null {
  const plan = moves.slice(0, length);
  const goal = positionKey(after(start, plan).position);
  const aims = aimsOf(start, plan);
  for (let index = length - 2; index >= 0; index--) {
    if (aims[index]?.kind !== "put") continue;
    const game = pursue(start, [...aims.toSpliced(index, 1), aims[index]]);
    const line = game.moves.slice(start.moves.length);
    if (line.length !== length || positionKey(game.position) !== goal) continue;
    const rest = [...line.slice(-1), ...moves.slice(length, LONGEST_PLAN)];
    if (solver.reasons(start, line.slice(0, -1), rest).length > 0) return line;
  }
  return null;
}
