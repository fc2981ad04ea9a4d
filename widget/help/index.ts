import type { DealSummary } from "../../client/index.js";
import { Game, type Move, type Variant } from "../../engine/index.js";
import { solveInSlices } from "../../solver/index.js";
import type { Question } from "../controller/context.js";
import { uncheckedDeal } from "../device/deals.js";
import { giveHint, offerHint } from "./hints.js";
import { Inquiry, type Parts } from "./inquiry.js";
import { takeBack, tellIfWinnable } from "./questions.js";

export { openReview } from "../review/index.js";

const ANSWERS: Record<Question, (inquiry: Inquiry) => Promise<void>> = {
  hint: offerHint,
  "can-win": tellIfWinnable,
  "take-back": takeBack,
};

function inquire(table: Parts, signal: AbortSignal): Inquiry | null {
  const { current } = table.model;
  return current && current.game.result !== "won" ? new Inquiry(table, current, signal) : null;
}

/** Answers the visitor on the table. An aborted question gets no answer. */
export async function answer(table: Parts, question: Question, signal: AbortSignal): Promise<void> {
  const inquiry = inquire(table, signal);
  if (inquiry) await ANSWERS[question](inquiry);
}

/** For the host: a move of a winning line, or null. */
export async function provenHint(table: Parts, signal: AbortSignal): Promise<Move | null> {
  const inquiry = inquire(table, signal);
  return inquiry && giveHint(inquiry, "proven");
}

/** Tries one seed after another until the solver wins one. */
export async function findWinnableDeal(variant: Variant, firstSeed: number): Promise<DealSummary> {
  for (let seed = firstSeed; ; seed = (seed + 1) >>> 0) {
    const { moves } = await solveInSlices(Game.fromSeed(variant, seed));
    if (moves) return { ...uncheckedDeal(variant, seed), status: "winnable", par: moves.length };
  }
}
