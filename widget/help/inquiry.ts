import type { Game } from "../../engine/index.js";
import { AdviserWith } from "../../solver/advice/adviser.js";
import type { NoWin } from "../../solver/advice/prover.js";
import type { AnyReason } from "../../solver/game-solver.js";
import { waysOn } from "../commentary/offers.js";
import type { Charge, TableContext } from "../controller/context.js";
import type { Playthrough } from "../model/playthrough.js";
import type { Notice } from "../view/state.js";
import type { GameHelp, Words } from "./game-help.js";
import { type HelpContext, wordsOf } from "./words.js";

/** A quicker answer needs no notice of the search, which would only flicker and be read out. */
const PATIENCE_MS = 200;

const advisers = new WeakMap<Playthrough, AdviserWith<AnyReason>>();

const atNoCost = (): void => {};

/** One question about the game as it stands. Once its signal has aborted, nothing more comes of it. */
export class Inquiry implements HelpContext {
  readonly game: Game;
  readonly adviser: AdviserWith<AnyReason>;
  #progress: number | undefined;

  constructor(
    readonly table: TableContext,
    readonly help: GameHelp,
    readonly playthrough: Playthrough,
    readonly signal: AbortSignal,
  ) {
    this.game = playthrough.game;
    this.adviser = advisers.get(playthrough) ?? new AdviserWith(help.solver, playthrough.gameAfter([]));
    advisers.set(playthrough, this.adviser);
  }

  /** Whether it is the deal alone that decides if the game can be won, so that the answer says nothing of the play. */
  get isAboutDeal(): boolean {
    return this.game.rules.decidedByDeal || this.game.moves.length === 0;
  }

  /**
   * Asks the visitor's leave, unless the answer is free. Null if it is not given.
   * @returns what to call once something is really told.
   */
  async askLeave(kind: "hint" | "answer", isFree: boolean): Promise<Charge | null> {
    const charge = isFree ? atNoCost : await this.table.gate.ask(kind);
    return this.signal.aborted ? null : charge;
  }

  /** Waits for a search, with a notice that can cancel it. Gives null if it was cancelled. */
  async wait<Answer>(label: "thinking" | "lookingBack", search: Promise<Answer>): Promise<Answer | null> {
    const { table, signal } = this;
    const notice = (): Notice => {
      const words = wordsOf(this);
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
    this.table.notices.show(() => ({ message: sentence(wordsOf(this)) }));
  }

  tellNoWin(verdict: NoWin): void {
    const { table, game } = this;
    table.notices.show(() => {
      const words = wordsOf(this);
      if (game.rules.decidedByDeal) return { message: words.noDeal, actions: waysOn(table) };
      const message = verdict === "unwinnable" ? words.no : words.notSure;
      if (game.moves.length === 0) return { message };
      const label = this.playthrough.assisted ? words.goBack : words.goBackAssisted;
      return { message, actions: [{ label, run: () => table.features.ask("take-back") }] };
    });
  }
}
