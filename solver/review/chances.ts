import {
  continuesRun,
  type Game,
  type Move,
  movedCount,
  type PileMove,
  pileMove,
  topOf,
} from "../../engine/index.js";
import { coachsMoves } from "../advice/course.js";
import { explain } from "../advice/explain.js";
import { after, unseenCount } from "../advice/lines.js";
import type { ExplainedPlan } from "../advice/reasons.js";
import { BURIED_BY_A_DEAL } from "../spider/reasons.js";
import type { Work } from "../task.js";
import type { Findings } from "./moments.js";

/** A longer plan is not in plain sight. */
const PLAIN_MOVES = 4;

/** Finds what a Spider player could see and let go. What the coach would do too is never faulted. */
export function* findMissedChances(
  history: readonly Game[],
  moves: readonly Move[],
  findings: Findings,
): Work<void> {
  for (const [at, move] of moves.entries()) {
    const game = history[at];
    if (move.kind === "deal") {
      const better = yield* chanceBeforeDeal(game);
      if (better) findings.add({ kind: "missed", at, instead: "deal", better });
    } else if (move.kind === "pile") {
      const inSuit = sameSuitBuild(game, move);
      const isMissed = inSuit && staysAsItIs(history, at, [move.to, inSuit.to]);
      if (isMissed && !(yield* coachBuildsToo(game, move))) {
        findings.add({ kind: "missed", at, instead: "mixed-build", better: explain(game, [inSuit])[0] });
      }
    }
    yield 1;
  }
}

/** The coach's first plan, if it is short and gains something that a deal would bury. */
export function* chanceBeforeDeal(game: Game): Work<ExplainedPlan | null> {
  const [plan] = explain(game, yield* coachsMoves(game));
  const isWorthIt = plan?.reasons.some(({ kind }) => BURIED_BY_A_DEAL.includes(kind));
  return isWorthIt && plan.moves.length <= PLAIN_MOVES ? plan : null;
}

/** It goes by the cards, since a later move between the same columns may be quite another build. */
function* coachBuildsToo(game: Game, move: PileMove): Work<boolean> {
  const pileAfter = (moves: readonly Move[]): string => `${after(game, moves).position.piles[move.to]}`;
  const line = yield* coachsMoves(game);
  return line.some((_, index) => pileAfter(line.slice(0, index + 1)) === pileAfter([move]));
}

/** Where the cards of a build on another suit could have gone in their own. */
function sameSuitBuild({ position }: Game, move: PileMove): PileMove | null {
  const { piles } = position;
  const head = piles[move.from][piles[move.from].length - movedCount(position, move)];
  const suits = (pile: number[]): boolean => pile.length > 0 && continuesRun(topOf(pile), head);
  if (piles[move.to].length === 0 || suits(piles[move.to])) return null;
  const to = piles.findIndex(suits);
  return to < 0 ? null : pileMove(move.from, to);
}

/** Whether the choice still stood when the next card showed, and so was no step of a plan. */
function staysAsItIs(history: readonly Game[], at: number, columns: readonly number[]): boolean {
  const unseen = unseenCount(history[at].position);
  const later =
    history.find((game, i) => i > at && unseenCount(game.position) < unseen) ?? history[history.length - 1];
  return columns.every(
    (column) => `${history[at + 1].position.piles[column]}` === `${later.position.piles[column]}`,
  );
}
