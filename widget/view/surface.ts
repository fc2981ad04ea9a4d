import type { TemplateResult } from "lit";
import { Keyboard } from "../input/keyboard.js";
import { Pointer } from "../input/pointer.js";
import { TapGuard } from "../input/taps.js";
import { adoptStyles, type Styles } from "./css.js";
import { Felt } from "./felt.js";
import { feltStyles } from "./felt-styles.js";
import { FocusKeeper } from "./focus.js";
import { renderFrame } from "./frame.js";
import { frameStyles } from "./frame-styles.js";
import { renderFullScreen } from "./full-screen.js";
import { markStyles } from "./mark-styles.js";
import { NoticeHolder } from "./notice.js";
import { noticeStyles } from "./notice-styles.js";
import type { TableCommands, TableState } from "./state.js";
import { styles } from "./styles.js";
import { watchVisibility } from "./visibility.js";

/** The inside of the element: it shows a state, and turns the player's gestures into commands. It brings its own styles. */
export class Surface {
  readonly #felt: Felt;
  readonly #notice = new NoticeHolder();
  readonly #focus = new FocusKeeper();
  readonly #styles = new Set([styles, frameStyles, feltStyles, markStyles, noticeStyles]);
  #connection?: AbortController;
  #sizes?: ResizeObserver;
  #isListening = false;
  #panel: unknown = null;
  readonly #host: HTMLElement;
  readonly #commands: TableCommands;

  constructor(host: HTMLElement, commands: TableCommands) {
    this.#host = host;
    this.#commands = commands;
    this.#felt = new Felt(commands);
  }

  /** Call once the host has its shadow root. Style sheets and observers belong to one window, so they are made anew. */
  connect(): void {
    this.disconnect();
    const view = this.#view;
    if (!view || !this.#host.isConnected) return;
    this.#connection = new view.AbortController();
    const { signal } = this.#connection;
    adoptStyles(this.#root, this.#styles);
    this.#host.addEventListener("fullscreenchange", () => this.#commands.requestRender(), { signal });
    watchVisibility(this.#host, view, (isVisible) => this.#commands.setVisible(isVisible), signal);
    this.#commands.requestRender();
  }

  disconnect(): void {
    this.#connection?.abort();
    this.#sizes?.disconnect();
    this.#connection = this.#sizes = undefined;
  }

  render(state: TableState): TemplateResult {
    this.#focus.beforeRender(this.#root);
    this.#panel = state.panel;
    return renderFrame(state, {
      felt: this.#felt.render(state),
      notice: this.#notice.render(state, this.#felt),
      fullScreen: renderFullScreen(this.#host, state.text.fullScreen),
    });
  }

  afterRender(): void {
    if (!this.#isListening) this.#listen();
    if (!this.#sizes && this.#connection) this.#observeSizes();
    this.#focus.afterRender(this.#root, this.#panel);
  }

  /** For the parts that load later. */
  addStyles(more: Styles): void {
    if (this.#styles.has(more)) return;
    this.#styles.add(more);
    adoptStyles(this.#root, this.#styles);
  }

  get #view(): typeof window | null {
    return this.#host.ownerDocument.defaultView;
  }

  get #root(): ShadowRoot {
    return this.#host.shadowRoot as ShadowRoot;
  }

  #find(selector: string): HTMLElement {
    return this.#root.querySelector(selector) as HTMLElement;
  }

  #listen(): void {
    const table = this.#find(".table");
    const taps = new TapGuard();
    taps.listen(table);
    new Pointer(this.#felt, taps).listen(table);
    new Keyboard(this.#commands, () => this.#felt.hand).listen(table);
    this.#isListening = true;
  }

  /** The first probe is as high as a line of text, so it tells of a change of font size. */
  #observeSizes(): void {
    const view = this.#view;
    if (!view) return;
    const watched = [".felt", ".holder", ".reserve", ".probe"].map((selector) => this.#find(selector));
    const [felt, holder, reserve] = watched;
    this.#sizes = new view.ResizeObserver(() => {
      this.#notice.measure(holder, felt);
      this.#felt.measure(felt, reserve.clientHeight);
    });
    for (const element of watched) this.#sizes.observe(element);
  }
}
