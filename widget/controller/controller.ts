import type { DealSummary } from "../../client/index.js";
import { situations } from "../commentary/situations.js";
import { tellRefusal, tellSelection } from "../commentary/speech.js";
import { type DealRequest, requestFor } from "../device/deals.js";
import type { Device } from "../device/device.js";
import { isOffline } from "../device/errors.js";
import { type Dispatch, errorDetail } from "../events.js";
import type { Settings } from "../model/settings.js";
import { TableModel } from "../model/table-model.js";
import type { Styles } from "../view/css.js";
import type { Notice, TableCommands, TableState } from "../view/state.js";
import { figuresOf, titleOf, toolsOf } from "./bars.js";
import type { Display, TableContext } from "./context.js";
import { findLocalDeal, LazyFeatures } from "./features.js";
import { askingGate } from "./gate.js";
import { HostCalls } from "./host-calls.js";
import { detailOf } from "./host-events.js";
import { lessonOf } from "./lessons.js";
import { visitorMoves } from "./moves.js";
import { Notices } from "./notices.js";
import { Overlays } from "./overlays.js";
import { react } from "./reactions.js";
import { Texts } from "./texts.js";

/** What the controller needs of the element. */
export interface Outlets {
  dispatch: Dispatch;
  addStyles(styles: Styles): void;
  requestRender(): void;
}

/** Between the model and the view: intents go down, and a state to draw comes back. */
export class Controller {
  readonly context: TableContext & { features: LazyFeatures };
  readonly commands: TableCommands;
  readonly hostCalls: HostCalls;
  readonly #dispatch: Dispatch;
  #isVisible = false;

  constructor(device: Device, { dispatch, addStyles, requestRender }: Outlets) {
    const model = new TableModel(device, (event) => react(this.context, dispatch, event));
    const report = (error: unknown): unknown => dispatch("solitaire-error", errorDetail(error));
    const texts = new Texts(requestRender);
    const notices = new Notices(requestRender);
    const overlays = new Overlays(() => this.#notePlaying());
    const features = new LazyFeatures(() => this.context, report);
    const core = { model, texts, notices, overlays };
    const moves = visitorMoves(core);
    this.#dispatch = dispatch;
    this.hostCalls = new HostCalls(core, report);
    this.context = {
      ...core,
      display: { theme: "auto", noHints: false, noLeaderboard: false, shareUrl: null, loginUrl: null },
      moves,
      gate: askingGate(core),
      features,
      choose: (deal) => this.#choose(deal),
      shared: () => model.current && dispatch("solitaire-share", detailOf(model.current, model.current.game)),
      addStyles,
      requestRender,
    };
    this.commands = {
      play: moves.play,
      refuse: (refusal) => tellRefusal(core, refusal),
      undo: moves.undo,
      redo: moves.redo,
      hint: () => features.ask("hint"),
      showRules: () => features.show("rules"),
      select: (selection) => {
        this.#dropPassing();
        tellSelection(this.context, selection);
      },
      escape: () => this.#escape(),
      setVisible: (isVisible) => {
        this.#isVisible = isVisible;
        this.#notePlaying();
      },
      requestRender,
    };
  }

  /** @param linked The deal that a shared link names. It counts only at the start. */
  configure(settings: Settings, display: Display, linked?: DealRequest | null): void {
    const { model, overlays } = this.context;
    Object.assign(this.context.display, display);
    // The host has let a choice go on, so the panel in which it was made has served.
    if ((settings.dealSetAgain ?? 0) !== (model.settings.dealSetAgain ?? 0)) overlays.close();
    model.configure(settings, () =>
      linked && model.variants.includes(linked.variant) && this.#hostAllows(linked) ? linked : null,
    );
    overlays.panel?.update?.();
  }

  /** Once a second, while the table is on a page. */
  tick(): void {
    const { model, overlays, requestRender } = this.context;
    if (model.current?.stopwatch.isRunning) requestRender();
    if (this.#isVisible) void model.choice.checkDay(() => !overlays.panel && !overlays.replay);
  }

  /** The network is back, or the page has been asleep. */
  wake(): void {
    const { model, notices, texts } = this.context;
    notices.dismissed.delete("stand-in");
    model.wake();
    const { request, error } = model.choice.failure ?? {};
    if (request && !model.current && isOffline(error)) model.choice.pick(request);
    void texts.load();
  }

  /** Stops all that a table off the page has no use for. */
  rest(): void {
    const { model, overlays } = this.context;
    overlays.replay?.pause();
    this.#dropPassing();
    model.disconnect();
  }

  state(): TableState {
    const { context } = this;
    const { model, display, texts, notices, overlays } = context;
    const { current, preferences } = model;
    const { panel, replay } = overlays;
    const [identity, notice] = texts.isWaiting ? [null, null] : this.#notice();
    const shown = texts.isWaiting ? null : current;
    notices.announce(identity, notice, texts.text.buttons);
    return {
      text: texts.text,
      language: texts.language,
      theme: display.theme,
      title: titleOf(context),
      figures: shown ? figuresOf(context) : [],
      tools: toolsOf(context),
      controls: replay?.render() ?? null,
      notice: panel ? null : (notice ?? replay?.notice ?? null),
      panel,
      spoken: texts.isWaiting ? "" : notices.readAloud(),
      table: shown && {
        ...preferences,
        deal: shown,
        game: (replay ?? shown).game,
        isPlayable: !replay,
        shown: replay?.shownMoves ?? notices.shownMoves,
        played: replay ? replay.playedMove : notices.playedMove,
        lesson: replay ? null : lessonOf(context),
      },
    };
  }

  #choose(deal: DealRequest | DealSummary): boolean {
    const { model, overlays } = this.context;
    if (!this.#hostAllows("deal" in deal ? deal : requestFor(deal))) return false;
    overlays.close();
    if ("deal" in deal) model.choice.pick(deal, findLocalDeal);
    else model.choice.resume(deal);
    return true;
  }

  #hostAllows({ variant, deal, seed }: DealRequest): boolean {
    return this.#dispatch(
      "solitaire-choose",
      seed === undefined ? { variant, deal } : { variant, deal, seed },
    );
  }

  /** The notice to show, and what tells it from the one before. */
  #notice(): [identity: unknown, notice: Notice | null] {
    const { model, notices, overlays } = this.context;
    const { passing } = notices;
    if (passing) return [passing, { close: () => this.#dropPassing(), ...passing() }];
    const all = overlays.replay ? [] : situations(this.context);
    const notice = all.find(({ id }) => !model.current || !notices.dismissed.has(id));
    if (!notice) return [null, null];
    const close = (): void => {
      if (notice.id === "failure") model.choice.failure = null;
      else notices.dismissed.add(notice.id);
      this.context.requestRender();
    };
    return [notice.id, { ...notice, close: model.current ? close : undefined }];
  }

  /** A search shows its progress in the passing notice, so it ends with it. */
  #dropPassing(): void {
    this.context.overlays.newTask();
    this.context.notices.show(null);
  }

  #escape(): boolean {
    const { overlays } = this.context;
    const { panel, replay } = overlays;
    const close = panel || replay ? () => overlays.close() : this.#notice()[1]?.close;
    overlays.newTask();
    close?.();
    return close !== undefined;
  }

  #notePlaying(): void {
    const { model, overlays, requestRender } = this.context;
    model.setPlaying(this.#isVisible && !overlays.replay);
    requestRender();
  }
}
