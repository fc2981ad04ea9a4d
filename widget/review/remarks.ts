import type { Game, Move } from "../../engine/index.js";
import type { AnyReason } from "../../solver/game-solver.js";
import {
  type Moment as MomentWith,
  movesSaved,
  type Review as ReviewWith,
} from "../../solver/review/moments.js";
import type { Words } from "../help/game-help.js";
import { describeReasons, type HelpContext, nameMove, sentences, wordsOf } from "../help/words.js";

export type Moment = MomentWith<AnyReason>;
export type Review = ReviewWith<AnyReason>;

/** The two things that a moment sets against each other. Both are legal where it begins. */
export interface Contrast {
  played: Move | null;
  better: readonly Move[];
}

/** Where wasted moves can simply be left out, the better move is the one that followed them. */
export function contrastOf(moment: Moment, log: readonly Move[]): Contrast {
  if (moment.kind === "never-winnable") return { played: null, better: [] };
  const played = log[moment.at] ?? null;
  if (moment.kind !== "wasted") return { played, better: moment.better.moves };
  const next = moment.at + moment.length;
  return { played, better: moment.shorter.length > 0 ? moment.shorter : log.slice(next, next + 1) };
}

/**
 * What the whole game comes to, as far as it has been reviewed.
 * @param extra by how many moves a win missed the target; 0 for any other game.
 */
export function summarise(words: Words, { moments, progress }: Review, extra: number): string {
  const totals = words.reviewTotals;
  const saved = movesSaved(moments);
  const missed = moments.filter(({ kind }) => kind === "missed").length;
  const sayWaste = moments.some(({ kind }) => kind === "over-par") ? totals.overPar : totals.wasted;
  return sentences(
    ...moments.map((moment) => describeEnding(words, moment)),
    extra > 0 ? describeExtra(words, extra, saved, progress === 1) : saved > 0 && sayWaste(saved),
    missed > 0 && totals.missed(missed),
  );
}

function describeExtra(
  { reviewTotals: totals }: Words,
  extra: number,
  saved: number,
  isDone: boolean,
): string {
  if (saved === 0) return sentences(totals.aboveTarget(extra), isDone && totals.foundNone);
  return sentences(
    totals.aboveTarget(extra),
    saved < extra ? totals.foundSome(saved) : totals.foundEnough(saved),
  );
}

/** Nothing, for a moment that is not about how the game ended. */
export function describeEnding(words: Words, moment: Moment): string {
  const totals = words.reviewTotals;
  if (moment.kind === "lost") return (moment.isProved ? totals.lost : totals.undecided)(moment.at + 1);
  if (moment.kind === "never-winnable") return moment.isProved ? words.neverWinnable : words.noWinAtAll;
  return moment.kind === "still-winnable" ? totals.winnable : "";
}

/**
 * What is wrong, the move that was played, and the better one.
 * @param game as it stood at the moment.
 */
export function describeMoment(
  context: HelpContext,
  game: Game,
  moment: Moment,
  { played, better }: Contrast,
): string {
  const words = wordsOf(context);
  const verdict = describeVerdict(words, moment);
  const wasPlayed = played !== null && sentences(words.played, nameMove(words, game, played));
  if (better.length === 0) return sentences(verdict, wasPlayed);
  const first = nameMove(words, game, better[0]);
  // The rest of a shorter way is mostly the player's own moves, so its length would only puzzle.
  if (moment.kind === "wasted") return sentences(verdict, wasPlayed, words.straightOn, first);
  return sentences(
    verdict,
    wasPlayed,
    moment.kind === "lost" || moment.kind === "still-winnable" ? words.keepsWin : words.better,
    better.length > 1 ? words.planFrom(better.length, first) : first,
    "better" in moment && describeReasons(context, game, moment.better),
  );
}

function describeVerdict(words: Words, moment: Moment): string {
  const place = words.momentAt(moment.at + 1);
  switch (moment.kind) {
    case "wasted": {
      const span = moment.length > 1 ? words.momentSpan(moment.at + 1, moment.at + moment.length) : place;
      return sentences(span, words.wastes[moment.how], words.couldSave(moment.cost));
    }
    case "missed":
      return sentences(place, words.misses[moment.instead]);
    case "over-par":
      return sentences(place, words.overPar(moment.cost));
    case "lost":
      if (moment.cause === "unknown") return sentences(place, words.noWinAfter);
      if (moment.cause === "move-limit") return sentences(place, words.outOfMoves);
      return sentences(place, words.lostHere, words.blames[moment.cause]);
    case "still-winnable":
    case "never-winnable":
      return describeEnding(words, moment);
  }
}
