import type { Game } from "../../engine/index.js";
import type { ExplainedPlan, Moment } from "../../solver/index.js";
import { describeReasons, nameMove, sentences, type Words } from "../help/words.js";

/** What the whole game comes to. */
export function summarise(words: Words, moments: readonly Moment[]): string {
  const totals = words.reviewTotals;
  const total = (kind: Moment["kind"], sentence: (count: number) => string): string => {
    const count = moments.reduce(
      (sum, each) => sum + (each.kind !== kind ? 0 : "cost" in each ? each.cost : 1),
      0,
    );
    return count > 0 ? sentence(count) : "";
  };
  return sentences(
    ...moments.map((moment) => describeEnding(words, moment)),
    total("wasted", totals.wasted),
    total("missed", totals.missed),
    total("over-par", totals.overPar),
  );
}

function describeEnding(words: Words, moment: Moment): string {
  const totals = words.reviewTotals;
  if (moment.kind === "lost") return (moment.isProved ? totals.lost : totals.undecided)(moment.at + 1);
  if (moment.kind === "never-winnable") return moment.isProved ? words.neverWinnable : words.noWinAtAll;
  return moment.kind === "still-winnable" ? totals.winnable : "";
}

/** @param game as it stood at the moment. */
export function describeMoment(words: Words, game: Game, moment: Moment): string {
  const place = words.momentAt(moment.at + 1);
  const advice = (heading: string, plan: ExplainedPlan): string => {
    const first = nameMove(words, game, plan.moves[0]);
    const what = plan.moves.length > 1 ? words.planFrom(plan.moves.length, first) : first;
    return sentences(heading, what, describeReasons(words, plan));
  };
  switch (moment.kind) {
    case "wasted": {
      const span = moment.length > 1 ? words.momentSpan(moment.at + 1, moment.at + moment.length) : place;
      return sentences(span, words.wastes[moment.how], words.couldSave(moment.cost));
    }
    case "missed":
      return sentences(place, words.misses[moment.instead], advice(words.better, moment.better));
    case "over-par":
      return sentences(place, words.overPar(moment.cost), advice(words.better, moment.better));
    case "lost": {
      const loss = moment.isProved ? words.lostHere : words.noWinAfter;
      return sentences(place, loss, words.blames[moment.cause], advice(words.keepsWin, moment.better));
    }
    case "still-winnable":
      return sentences(describeEnding(words, moment), advice(words.keepsWin, moment.better));
    case "never-winnable":
      return describeEnding(words, moment);
  }
}
