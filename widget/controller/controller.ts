import { situations } from "../commentary/situations.js";
import { tellSelection } from "../commentary/speech.js";
import type { Device } from "../device/device.js";
import { type Dispatch, errorDetail } from "../events.js";
import { flourishes } from "../games/index.js";
import type { Settings } from "../model/settings.js";
import { TableModel } from "../model/table-model.js";
import type { Styles } from "../view/css.js";
import type { Notice, TableCommands, TableState } from "../view/state.js";
import { figuresOf, titleOf, toolsOf } from "./bars.js";
import type { Display, TableContext } from "./context.js";
import { LazyFeatures } from "./features.js";
import { HostCalls } from "./host-calls.js";
import { VisitorMoves } from "./moves.js";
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
  readonly context: TableContext & { moves: VisitorMoves; features: LazyFeatures };
  readonly commands: TableCommands;
  readonly hostCalls: HostCalls;
  #isVisible = false;

  constructor(device: Device, { dispatch, addStyles, requestRender }: Outlets) {
    const model = new TableModel(device, (event) => react(this.context, dispatch, event));
    const report = (error: unknown): void => dispatch("solitaire-error", errorDetail(error));
    const display: Display = { theme: "auto", noHints: false, noLeaderboard: false, shareUrl: null };
    const texts = new Texts(requestRender);
    const notices = new Notices(requestRender);
    const overlays = new Overlays(() => this.#syncPlaying());
    const features = new LazyFeatures(() => this.context, report);
    const moves = new VisitorMoves({ model, texts, notices, overlays });
    this.hostCalls = new HostCalls({ model, overlays, moves }, report);
    this.context = { model, display, texts, notices, overlays, moves, features, addStyles, requestRender };
    this.commands = {
      play: (move) => moves.play(move),
      refuse: (refusal) => moves.refuse(refusal),
      undo: () => moves.undo(),
      redo: () => moves.redo(),
      hint: () => features.ask("hint"),
      showRules: () => features.show("rules"),
      select: (selection) => {
        this.#dropPassing();
        tellSelection(this.context, selection);
      },
      escape: () => this.#escape(),
      setVisible: (isVisible) => {
        this.#isVisible = isVisible;
        this.#syncPlaying();
      },
      requestRender,
    };
  }

  configure(settings: Settings, display: Display): void {
    const { context } = this;
    Object.assign(context.display, display);
    context.model.configure(settings);
    context.overlays.panel?.update?.();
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
    const [identity, notice] = this.#notice();
    notices.announce(identity, notice, texts.text.buttons);
    return {
      text: texts.text,
      language: texts.language,
      theme: display.theme,
      title: titleOf(context),
      figures: figuresOf(context),
      tools: toolsOf(context),
      controls: replay?.render() ?? null,
      notice: panel ? null : (notice ?? replay?.notice ?? null),
      panel,
      spoken: notices.readAloud(),
      table: current && {
        ...preferences,
        deal: current,
        game: (replay ?? current).game,
        isPlayable: !replay,
        shown: replay?.shownMoves ?? notices.shownMoves,
        flourishes,
      },
    };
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

  #syncPlaying(): void {
    const { model, overlays, requestRender } = this.context;
    model.setPlaying(this.#isVisible && !overlays.replay);
    requestRender();
  }
}
