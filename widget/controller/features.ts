import type { Move } from "../../engine/index.js";
import { importer } from "../browser/import-again.js";
import { uncheckedDeal } from "../device/deals.js";
import { TableError } from "../device/errors.js";
import { tidy } from "../device/tidy.js";
import { isWaiting } from "../device/wins.js";
import type { Features, PanelName, Question, TableContext } from "./context.js";

/** The code that most games need late, or never. */
const PARTS = {
  panels: importer(() => import("../panels/index.js")),
  help: importer(() => import("../help/index.js")),
};

type Part<Name extends keyof typeof PARTS> = Awaited<ReturnType<(typeof PARTS)[Name]>>;

/** Loads the lazy parts, and hands them what is asked. Each request cancels the one before it. */
export class LazyFeatures implements Features {
  readonly #context: () => TableContext;
  readonly #report: (error: unknown) => void;
  #hasPrefetched = false;

  constructor(context: () => TableContext, report: (error: unknown) => void) {
    this.#context = context;
    this.#report = report;
  }

  async show(name: PanelName): Promise<void> {
    await this.#use("panels", (panels, table) => panels.openPanel(table, name));
  }

  async watch(moves: readonly Move[]): Promise<boolean> {
    return (await this.#use("panels", (panels, table) => panels.openReplay(table, moves))) ?? false;
  }

  async review(moves: readonly Move[]): Promise<boolean> {
    return (await this.#useHelp((help, table, signal) => help.openReview(table, moves, signal))) ?? false;
  }

  async ask(question: Question): Promise<void> {
    await this.#useHelp((help, table, signal) => help.answer(table, question, signal));
  }

  /** The host's own call. It gives a move of a winning line, or null. */
  async hint(): Promise<Move | null> {
    return (await this.#useHelp((help, table, signal) => help.provenHint(table, signal))) ?? null;
  }

  /** Without the solver, which comes from the same server, the deal can only be an unchecked one. */
  dealLocally(): void {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    this.#context().model.choice.standIn((variant) =>
      PARTS.help().then(
        (help) => help.findWinnableDeal(variant, seed),
        () => uncheckedDeal(variant, seed),
      ),
    );
  }

  /** Once play has begun, fetches the results, in case the network or this release is gone by the win. */
  prefetch(): void {
    if (this.#hasPrefetched) return;
    this.#hasPrefetched = true;
    tidy(this.#context().model.account.store);
    PARTS.panels().catch(() => {
      this.#hasPrefetched = false;
    });
  }

  async #useHelp<Result>(
    use: (help: Part<"help">, table: TableContext, signal: AbortSignal) => Result,
  ): Promise<Awaited<Result> | null> {
    const { display, model, overlays } = this.#context();
    if (display.noHints || !model.current) return null;
    overlays.close();
    return this.#use("help", use);
  }

  /** Gives null if the part cannot be loaded, or if something else has happened by the time it is. */
  async #use<Name extends keyof typeof PARTS, Result>(
    name: Name,
    use: (part: Part<Name>, table: TableContext, signal: AbortSignal) => Result,
  ): Promise<Awaited<Result> | null> {
    const table = this.#context();
    const signal = table.overlays.newTask();
    const part = await (PARTS[name]() as Promise<Part<Name>>).catch((error) => {
      if (!signal.aborted) this.#tellMissing(() => this.#use(name, use));
      this.#report(new TableError("part-failed", String(error)));
    });
    return part && !signal.aborted ? await use(part, table, signal) : null;
  }

  #tellMissing(retry: () => unknown): void {
    const { model, notices, texts } = this.#context();
    const run = (): void => {
      notices.show(null);
      retry();
    };
    notices.show(() => {
      const { text } = texts;
      const { current, delivery: win } = model;
      const isSending = win && isWaiting(win) && !model.settings.noRecord;
      const sentences = [
        // What the results would have said first.
        current?.game.result === "won" && text.won(current.game.moves.length),
        isSending && (win.isKept ? text.kept : text.keptInPage),
        text.partMissing,
        current?.isKept && text.mayReload,
      ];
      const message = sentences.filter(Boolean).join(" ");
      return { message, actions: [{ label: text.retry, run }] };
    });
  }
}
