import type { Game } from "../../engine/index.js";
import { Adviser, type NoWin } from "../../solver/index.js";
import { waysOn } from "../commentary/offers.js";
import type { TableContext } from "../controller/context.js";
import type { Playthrough } from "../model/playthrough.js";
import type { Notice } from "../view/state.js";
import { type Words, wordsOf } from "./words.js";

export type Parts = Omit<TableContext, "addStyles">;

/** A quicker answer needs no notice of the search, which would only flicker and be read out. */
const PATIENCE_MS = 200;

const advisers = new WeakMap<Playthrough, Adviser>();

/** One question about the game as it stands. Once its signal has aborted, nothing more comes of it. */
export class Inquiry {
  readonly game: Game;
  readonly adviser: Adviser;
  #progress: number | undefined;

  constructor(
    readonly table: Parts,
    readonly playthrough: Playthrough,
    readonly signal: AbortSignal,
  ) {
    this.game = playthrough.game;
    this.adviser = advisers.get(playthrough) ?? new Adviser(playthrough.gameAfter([]));
    advisers.set(playthrough, this.adviser);
  }

  /** The same question, asked again later. Whatever the visitor did in between may have aborted this one. */
  renewed(): Inquiry {
    return new Inquiry(this.table, this.playthrough, this.table.overlays.newTask());
  }

  /** Waits for a search, with a notice that can cancel it. Gives null if it was cancelled. */
  async wait<Answer>(label: "thinking" | "lookingBack", search: Promise<Answer>): Promise<Answer | null> {
    const { table, signal } = this;
    const notice = (): Notice => {
      const words = wordsOf(table);
      const cancel = { label: words.cancel, run: () => table.overlays.newTask() };
      return { message: words[label], progress: this.#progress, actions: [cancel] };
    };
    table.notices.show(null);
    const timer = setTimeout(() => signal.aborted || table.notices.show(notice), PATIENCE_MS);
    try {
      const answer = await search;
      // Another tab may have played on meanwhile, and catching up with it aborts the signal.
      table.model.sync();
      return signal.aborted || table.display.noHints ? null : answer;
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    } finally {
      clearTimeout(timer);
      if (table.notices.passing === notice) table.notices.show(null);
    }
  }

  showProgress(share: number): void {
    this.#progress = share;
    this.table.requestRender();
  }

  tell(sentence: (words: Words) => string): void {
    this.table.notices.show(() => ({ message: sentence(wordsOf(this.table)) }));
  }

  tellNoWin(verdict: NoWin): void {
    const { table, game } = this;
    table.notices.show(() => {
      const words = wordsOf(table);
      if (game.rules.decidedByDeal) return { message: words.noDeal, actions: waysOn(table) };
      const message = verdict === "unwinnable" ? words.no : words.notSure;
      if (game.moves.length === 0) return { message };
      const label = this.playthrough.assisted ? words.goBack : words.goBackAssisted;
      return { message, actions: [{ label, run: () => table.features.ask("take-back") }] };
    });
  }
}
