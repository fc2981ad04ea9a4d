import type { Move } from "../../engine/index.js";
import { TableError } from "../model/errors.js";
import { importer } from "../model/import-again.js";
import { uncheckedDeal } from "../model/request.js";
import { isWaiting } from "../model/wins.js";
import type { PanelName, Question, Requests, TableContext } from "./context.js";

/** The code that is not needed before the first move. */
const PARTS = {
  commentary: importer(() => import("../commentary/index.js")),
  panels: importer(() => import("../panels/index.js")),
  help: importer(() => import("../help/index.js")),
};

type Part<Name extends keyof typeof PARTS> = Awaited<ReturnType<(typeof PARTS)[Name]>>;

/** Loads the lazy parts, and hands them what is asked. Each request cancels the one before it. */
export class LazyRequests implements Requests {
  /** Null until it has loaded. */
  commentary: Part<"commentary"> | null = null;
  readonly #context: () => TableContext;
  readonly #report: (error: unknown) => void;
  #hasPrefetched = false;
  #loading?: Promise<Part<"commentary">>;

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

  /** Once play has begun, fetches what a win needs, in case the network or this release is gone by then. */
  prefetch(): void {
    if (this.#hasPrefetched) return;
    this.#hasPrefetched = true;
    this.#context().model.prepare();
    this.loadCommentary();
    this.#load("panels").catch(() => {
      this.#hasPrefetched = false;
    });
  }

  loadCommentary(): void {
    this.comment(() => {});
  }

  /** Has a remark made, at once if the commentary is here. One that comes too late for its position is left out. */
  comment(
    remark: (commentary: Part<"commentary">, table: TableContext) => void,
    otherwise?: () => void,
  ): void {
    const table = this.#context();
    const game = table.model.current?.game;
    const isInTime = (): boolean => game === table.model.current?.game;
    if (this.commentary) remark(this.commentary, table);
    else {
      // All remarks that wait for it are made before the next rendering, so that none cuts another short.
      this.#loading ??= this.#load("commentary");
      this.#loading.then(
        (commentary) => {
          this.commentary = commentary;
          table.addStyles(commentary.laterStyles);
          if (isInTime()) remark(commentary, table);
          table.requestRender();
        },
        () => {
          this.#loading = undefined;
          if (isInTime()) otherwise?.();
        },
      );
    }
  }

  async #load<Name extends keyof typeof PARTS>(name: Name): Promise<Part<Name>> {
    const [part] = await Promise.all([PARTS[name](), this.#context().texts.load(true)]);
    return part as Part<Name>;
  }

  async #useHelp<Result>(
    use: (help: Part<"help">, table: TableContext, signal: AbortSignal) => Result,
  ): Promise<Awaited<Result> | null> {
    const { display, model, overlays } = this.#context();
    if (display.noHints || !model.current) return null;
    overlays.close();
    // The commentary numbers the steps of a plan.
    this.loadCommentary();
    return this.#use("help", use);
  }

  /** Gives null if the part cannot be loaded, or if something else has happened by the time it is. */
  async #use<Name extends keyof typeof PARTS, Result>(
    name: Name,
    use: (part: Part<Name>, table: TableContext, signal: AbortSignal) => Result,
  ): Promise<Awaited<Result> | null> {
    const table = this.#context();
    const signal = table.overlays.newTask();
    const part = await this.#load(name).catch((error) => {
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
      const { current, win } = model;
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
