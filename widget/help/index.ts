import type { DealSummary } from "../../client/index.js";
import { Game, type Move, type Variant } from "../../engine/index.js";
import { help as english } from "../../locales/en.js";
import type { AnyReason } from "../../solver/game-solver.js";
import { SearchWith } from "../../solver/search.js";
import { inSlices } from "../../solver/slices.js";
import type { Solver } from "../../solver/task.js";
import type { Question, TableContext } from "../controller/context.js";
import { uncheckedDeal } from "../device/deals.js";
import { openReview } from "../review/index.js";
import type { GameHelp } from "./game-help.js";
import { giveHint, giveProvenHint } from "./hints.js";
import { Inquiry } from "./inquiry.js";
import { takeBack, tellIfWinnable } from "./questions.js";

/** What the table can ask of a game's help. An aborted request gets no answer. */
export interface Help {
  /** Answers the visitor on the table. */
  answer(table: TableContext, question: Question, signal: AbortSignal): Promise<void>;
  /** For the host: a move of a winning line, or null. */
  provenHint(table: TableContext, signal: AbortSignal): Promise<Move | null>;
  /** Opens the review of some legal moves on the table's deal, and says whether it did. */
  openReview(table: TableContext, moves: readonly Move[], signal: AbortSignal): Promise<boolean>;
  findWinnableDeal(variant: Variant, firstSeed: number): Promise<DealSummary>;
}

const ANSWERS: Record<Question, (inquiry: Inquiry) => Promise<void>> = {
  hint: giveHint,
  "can-win": tellIfWinnable,
  "take-back": takeBack,
};

export function helpFor<Reason extends AnyReason, Texts extends object>(game: GameHelp<Reason, Texts>): Help {
  const help: GameHelp = { ...game, texts: { ...english, ...game.texts } };
  const inquire = (table: TableContext, signal: AbortSignal): Inquiry | null => {
    const { current } = table.model;
    return current && current.game.result !== "won" ? new Inquiry(table, help, current, signal) : null;
  };
  return {
    async answer(table, question, signal) {
      const inquiry = inquire(table, signal);
      if (inquiry) await ANSWERS[question](inquiry);
    },
    async provenHint(table, signal) {
      const inquiry = inquire(table, signal);
      return inquiry && giveProvenHint(inquiry);
    },
    openReview: (table, moves, signal) => openReview({ table, help }, moves, signal),
    findWinnableDeal: (variant, firstSeed) => findWinnableDeal(game.solver.solve, variant, firstSeed),
  };
}

/** Tries one seed after another until the solver wins one. */
async function findWinnableDeal(solve: Solver, variant: Variant, firstSeed: number): Promise<DealSummary> {
  for (let seed = firstSeed; ; seed = (seed + 1) >>> 0) {
    const { moves } = await inSlices(new SearchWith(solve, Game.fromSeed(variant, seed)).running(), {});
    if (moves) return { ...uncheckedDeal(variant, seed), status: "winnable", par: moves.length };
  }
}
