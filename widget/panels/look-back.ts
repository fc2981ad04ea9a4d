import { html } from "lit";
import { isOpen } from "../../engine/calendar.js";
import { parseLog } from "../../engine/index.js";
import type { TableContext } from "../controller/context.js";
import type { Panel } from "../controller/overlays.js";
import type { Playthrough } from "../model/playthrough.js";
import { dialog, item, note } from "./dialog.js";
import { Feedback } from "./feedback.js";
import { explain, wordsOf } from "./words.js";

/** The ways to look back on a win: with the coach, as it was played, or as the solver plays it. */
export class LookBack implements Panel {
  readonly isAboutGame = true;
  readonly #table: TableContext;
  readonly #playthrough: Playthrough;
  readonly #feedback: Feedback;

  constructor(table: TableContext, playthrough: Playthrough) {
    this.#table = table;
    this.#playthrough = playthrough;
    this.#feedback = new Feedback(table);
  }

  render(): unknown {
    const { model, features } = this.#table;
    const words = wordsOf(this.#table);
    const { deal, game } = this.#playthrough;
    const hasLine = model.api && deal.status === "winnable" && deal.par !== null;
    const isSealed = deal.date !== null && isOpen(deal.date, Date.now());
    const body = html`<div class="items">
        ${item(true, words.coachReview, () => features.review(game.moves))}
        ${item(true, words.myReplay, () => features.watch(game.moves))}
        ${item(hasLine && !isSealed, words.solverReplay, () => this.#watchSolver())}
      </div>
      ${this.#feedback.render()}
      ${note(hasLine && isSealed && words.solverLater)}`;
    return dialog(this.#table, words.review, body, () => features.show("results"));
  }

  async #watchSolver(): Promise<void> {
    const { model, overlays, features } = this.#table;
    const words = wordsOf(this.#table);
    const { variant, seed } = this.#playthrough.deal;
    this.#feedback.show(words.fetching);
    try {
      const { moves } = await model.account.client.solution(variant, seed);
      if (overlays.panel === this) await features.watchSolution(parseLog(moves));
    } catch (error) {
      this.#feedback.show(
        explain(words, error, { "daily-open": words.solverLater, "no-solution": words.solverNone }),
      );
    }
  }
}
