import type { DealSummary } from "../../client/index.js";
import { type Move, RULES, type Variant } from "../../engine/index.js";
import { importer } from "../browser/import-again.js";
import { uncheckedDeal } from "../device/deals.js";
import { TableError } from "../device/errors.js";
import { tidy } from "../device/tidy.js";
import { isWaiting } from "../device/wins.js";
import { HELP } from "../help/games/index.js";
import type { Help } from "../help/index.js";
import type { Features, Gate, PanelName, Question, TableContext } from "./context.js";

const loadPanels = importer(() => import("../panels/index.js"));
const helpFor = async (variant: Variant): Promise<Help> => (await HELP[RULES[variant].game]()).default;

type Use<Part, Result> = (part: Part, table: TableContext, signal: AbortSignal) => Result;

/** Without the solver, which comes from the same server, the deal can only be an unchecked one. */
export function findLocalDeal(variant: Variant): Promise<DealSummary> {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return helpFor(variant).then(
    (help) => help.findWinnableDeal(variant, seed),
    () => uncheckedDeal(variant, seed),
  );
}

/** Loads the panels and the help when they are wanted, and hands them what is asked. Each call cancels the last. */
export class LazyFeatures implements Features {
  readonly #context: () => TableContext;
  readonly #report: (error: unknown) => void;
  #hasPrefetched = false;

  constructor(context: () => TableContext, report: (error: unknown) => void) {
    this.#context = context;
    this.#report = report;
  }

  async show(name: PanelName): Promise<void> {
    if (name === "picker" || name === "results") void this.#context().model.loadVariants();
    await this.#use(loadPanels, (panels, table) => panels.openPanel(table, name));
  }

  watch(moves: readonly Move[]): Promise<boolean> {
    const { current } = this.#context().model;
    return this.replay(moves, current?.hasWon === false && current.gameAfter(moves).result === "won");
  }

  watchSolution(moves: readonly Move[]): Promise<boolean> {
    return this.replay(moves, true);
  }

  async replay(moves: readonly Move[], isHelp: boolean): Promise<boolean> {
    const isShown = await this.#use(loadPanels, async (panels, table) => {
      const charge = isHelp ? await table.gate.ask("review") : () => {};
      charge?.();
      return charge !== null && panels.openReplay(table, moves);
    });
    return isShown ?? false;
  }

  async review(moves: readonly Move[], gate = this.#context().gate): Promise<boolean> {
    return (
      (await this.#useHelp(gate, (help, table, signal) => help.openReview(table, moves, signal))) ?? false
    );
  }

  async ask(question: Question): Promise<void> {
    await this.#useHelp(this.#context().gate, (help, table, signal) => help.answer(table, question, signal));
  }

  /** Gives a move of a winning line, or null. */
  provenHint(gate: Gate): Promise<Move | null> {
    return this.#useHelp(gate, (help, table, signal) => help.provenHint(table, signal));
  }

  dealLocally(): void {
    this.#context().model.choice.standIn(findLocalDeal);
  }

  /** Once play has begun: makes room, and fetches the results, in case the network or this release is gone by the win. */
  prepare(): void {
    if (this.#hasPrefetched) return;
    this.#hasPrefetched = true;
    loadPanels().then(
      () => tidy(this.#context().model.account.store),
      () => {
        this.#hasPrefetched = false;
      },
    );
  }

  async #useHelp<Result>(gate: Gate, use: Use<Help, Result>): Promise<Awaited<Result> | null> {
    const { display, model, overlays } = this.#context();
    if (display.noHints || !model.current) return null;
    overlays.close();
    return this.#use(
      () => helpFor(model.variant),
      (help, table, signal) => use(help, { ...table, gate }, signal),
    );
  }

  /** Gives null if the part cannot be loaded, or if something else has happened by the time it is. */
  async #use<Part, Result>(
    load: () => Promise<Part>,
    use: Use<Part, Result>,
  ): Promise<Awaited<Result> | null> {
    const table = this.#context();
    const signal = table.overlays.newTask();
    const part = await load().catch((error) => {
      if (!signal.aborted) this.#tellMissing(() => this.#use(load, use));
      this.#report(new TableError("part-failed", String(error)));
    });
    return part && !signal.aborted ? await use(part, table, signal) : null;
  }

  #tellMissing(retry: () => unknown): void {
    const { model, notices, overlays, texts } = this.#context();
    const run = (): void => {
      notices.show(null);
      retry();
    };
    overlays.close();
    notices.show(() => {
      const { text } = texts;
      const { current, delivery } = model;
      const isSending = delivery && isWaiting(delivery) && !delivery.isHeld;
      const sentences = [
        // What the results would have said first.
        current?.game.result === "won" && text.won(current.game.moves.length),
        isSending && (delivery.isKept ? text.kept : text.keptInPage),
        text.partMissing,
        current?.isKept && text.mayReload,
      ];
      const message = sentences.filter(Boolean).join(" ");
      return { message, actions: [{ label: text.retry, run }] };
    });
  }
}
