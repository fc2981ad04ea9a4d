import { LitElement, type TemplateResult } from "lit";
import { formatMove, type Log, type Move, type Result } from "../engine/index.js";
import { pageDevice } from "./browser/device.js";
import { absoluteUrl, languageOf, linkedDealOf, watchPage } from "./browser/page.js";
import type { TableContext } from "./controller/context.js";
import { Controller } from "./controller/controller.js";
import { isSecret } from "./device/secrets.js";
import type { Dispatch } from "./events.js";
import type { Messages } from "./messages.js";
import { laterStyles } from "./view/later-styles.js";
import { Surface } from "./view/surface.js";

/**
 * A table for Spider and Päckchen, with daily deals and verified wins.
 *
 * @tag solitaire-table
 *
 * @attr {string} lang - The language, such as `de`. By default the page's, or English if the table lacks that.
 *
 * @fires {CustomEvent<Deal>} solitaire-ready - A deal is on the table.
 * @fires {CustomEvent<MoveDetail>} solitaire-move - A move was made or redone.
 * @fires {CustomEvent<MoveDetail>} solitaire-change - The log changed: by a move, or by undo, restart or `load`.
 * @fires {CustomEvent<MoveDetail>} solitaire-win - The game is won.
 * @fires {CustomEvent<MoveDetail>} solitaire-lose - The game is lost.
 * @fires {CustomEvent<Win>} solitaire-record - The server has verified and recorded a win.
 * @fires {CustomEvent<ErrorDetail>} solitaire-error - An attribute, a method call or a request failed.
 *
 * @csspart table - The whole table.
 * @csspart toolbar - The row of buttons.
 * @csspart pile - A column or packet, with its number in `data-pile`.
 * @csspart card - A card, with `data-in` while it lies in a pile and `data-card` while it is face up.
 * @csspart stock - Spider's stock, or Päckchen's redeal button.
 * @csspart foundation - A foundation, or the place of a finished run.
 *
 * @cssprop --solitaire-felt - The table's colour. Text on it turns black or white to suit.
 * @cssprop --solitaire-back - The colour of the cards' backs.
 * @cssprop --solitaire-accent - The colour of buttons and highlights.
 * @cssprop --solitaire-card - The colour of the cards' faces.
 * @cssprop --solitaire-red - The ink of the red suits.
 * @cssprop --solitaire-black - The ink of the black suits.
 * @cssprop --solitaire-font - The font family of all text.
 * @cssprop --solitaire-radius - The rounding of the table's corners.
 *
 * @example
 * <solitaire-table variant="spider-2" api="https://solitaire.example"></solitaire-table>
 */
export class SolitaireTable extends LitElement {
  /** @internal Set by the Worker's widget.js to where it came from. */
  static defaultApi: string | undefined;

  static override properties = {
    variant: {},
    deal: {},
    seed: {},
    api: {},
    theme: {},
    noHints: { type: Boolean, attribute: "no-hints" },
    noPicker: { type: Boolean, attribute: "no-picker" },
    noLeaderboard: { type: Boolean, attribute: "no-leaderboard" },
    noRecord: { type: Boolean, attribute: "no-record" },
    noStorage: { type: Boolean, attribute: "no-storage" },
    league: {},
    token: {},
    shareUrl: { attribute: "share-url" },
    messages: { attribute: false },
    player: { attribute: false, noAccessor: true },
  };

  /** The game: `spider-1`, `spider-2`, `spider-4` or `paeckchen`. */
  declare variant: string;
  /** `daily` (the visitor's own date), a date such as `2026-12-25`, a library number, or `random`. */
  declare deal: string | number;
  /** Any seed from 0 to 4294967295. It overrides `deal`, and plays even with no server. */
  declare seed: string | number | null;
  /** The Worker's URL. By default, where widget.js came from; through a bundler there is no default. */
  declare api: string | null;
  /** `auto` follows the device. */
  declare theme: "auto" | "light" | "dark";
  /** Hides the solver's help. */
  declare noHints: boolean;
  /** Keeps visitors on this deal. */
  declare noPicker: boolean;
  /** Shows no strangers' names. */
  declare noLeaderboard: boolean;
  /** Sends no win. Lifting it sends what was won meanwhile. */
  declare noRecord: boolean;
  /** Neither reads nor writes the device's storage. Lifting it brings back what was saved, and saves the rest. */
  declare noStorage: boolean;
  /** A league's id. The visitor joins it with their first win, and sees its standings in place of strangers. */
  declare league: string | null;
  /** A JWT that signs the visitor in to that league. */
  declare token: string | null;
  /** The page that shared results link to. A table there opens the same deal. */
  declare shareUrl: string | null;
  /** Replaces any of the table's texts, by their keys. */
  declare messages: Messages | null;

  readonly #dispatch: Dispatch = (name, detail) => {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  };
  readonly #controller: Controller = new Controller(pageDevice(), {
    dispatch: this.#dispatch,
    addStyles: (sheet) => this.#surface.addStyles(sheet),
    requestRender: () => this.requestUpdate(),
  });
  readonly #surface = new Surface(this, this.#controller.commands);
  #hostSecret: string | null = null;
  #connection?: AbortController;

  constructor() {
    super();
    this.variant = "spider-1";
    this.deal = "daily";
    this.seed = null;
    this.api = SolitaireTable.defaultApi ?? null;
    this.theme = "auto";
    this.noHints = false;
    this.noPicker = false;
    this.noLeaderboard = false;
    this.noRecord = false;
    this.noStorage = false;
    this.league = null;
    this.token = null;
    this.shareUrl = null;
    this.messages = null;
  }

  /** @internal `lang` stays the native property, which reflects by itself. */
  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit must finalise the class that is being defined.
    return [...super.observedAttributes, "lang"];
  }

  /** The player's secret. Unless the host sets it, it is made at the first win and kept in the site's storage. */
  get player(): string | null {
    return this.#upToDate.model.account.player.secret ?? (this.token ? null : this.#hostSecret);
  }

  set player(secret: string | null) {
    this.#hostSecret = isSecret(secret) ? secret : null;
    this.requestUpdate();
    if (!secret || this.#hostSecret) return;
    const message = "A player is 22 to 128 URL-safe characters.";
    this.#dispatch("solitaire-error", { code: "invalid-player", message });
  }

  /** The canonical log of the visitor's game. */
  get moves(): string {
    return this.#upToDate.model.current?.game.log ?? "";
  }

  /** `won`, `lost` or `unfinished`. */
  get result(): Result {
    return this.#upToDate.model.current?.game.result ?? "unfinished";
  }

  /**
   * Plays one move, and returns whether it was legal.
   * @example table.play("3-7");
   */
  play(token: string): boolean {
    this.#catchUp(this.isConnected);
    return this.#controller.hostCalls.play(token);
  }

  /**
   * Replaces the game with a log played from the deal. If any move is illegal, it returns false and changes nothing.
   * @example table.load("3-7 d 10-2");
   */
  load(moves: Log): boolean {
    this.#catchUp(this.isConnected);
    return this.#controller.hostCalls.load(moves);
  }

  /** Takes back one move or a restart, and returns whether there was one. */
  undo(): boolean {
    return this.#upToDate.model.actions.undo();
  }

  /** Makes the last undone move again, and returns whether there was one. */
  redo(): boolean {
    this.#catchUp();
    return this.#controller.hostCalls.redo();
  }

  /** Goes back to the start of the deal, and sets the timer to zero. */
  restart(): void {
    this.#upToDate.model.actions.restart();
  }

  /**
   * Shows the next move of a winning line and marks the deal assisted. Resolves to the move, or to null without one.
   * @example table.play(await table.hint());
   */
  async hint(): Promise<string | null> {
    await this.#arrival();
    const move = await this.#controller.context.features.hint();
    return move && formatMove(move);
  }

  /**
   * Shows a log on this deal, with step and play controls. It is neither saved nor sent, and the visitor's game stays.
   * @example await table.replay(win.moves);
   */
  async replay(moves: Log): Promise<boolean> {
    const legal = await this.#legalMoves(moves);
    return legal !== null && this.#controller.context.features.watch(legal);
  }

  /**
   * Walks through a log on this deal with the coach's remarks. A later go at the deal counts as assisted.
   * @example await table.review(table.moves);
   */
  async review(moves: Log): Promise<boolean> {
    const legal = await this.#legalMoves(moves);
    return legal !== null && this.#controller.context.features.review(legal);
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    this.requestUpdate();
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    const controller = this.#controller;
    const listener = {
      wake: () => controller.wake(),
      tick: () => controller.tick(),
      translate: () => this.requestUpdate(),
    };
    this.#connection = new AbortController();
    watchPage(this.ownerDocument, listener, this.#connection.signal);
    if (this.hasUpdated) this.#configure();
    controller.context.model.connect();
    this.#surface.addStyles(laterStyles);
    this.#surface.connect();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    if (this.hasUpdated) this.#configure();
    this.#surface.disconnect();
    this.#controller.rest();
  }

  /** @internal */
  protected override willUpdate(): void {
    if (this.isConnected) this.#controller.context.texts.follow(languageOf(this), this.messages);
    this.#configure();
  }

  /** @internal */
  protected override render(): TemplateResult {
    return this.#surface.render(this.#controller.state());
  }

  /** @internal */
  protected override updated(): void {
    this.#surface.afterRender();
  }

  get #upToDate(): TableContext {
    this.#catchUp();
    return this.#controller.context;
  }

  /** Lets a call see the latest attributes and the moves of other tabs, without waiting for a rendering. */
  #catchUp(mayStart = false): void {
    if (!this.hasUpdated && !mayStart) return;
    this.#configure();
    this.#controller.context.model.sync();
  }

  #configure(): void {
    const { seed, noPicker, noRecord, noStorage, noHints, noLeaderboard } = this;
    const shareUrl = absoluteUrl(this.shareUrl);
    const settings = {
      variant: this.variant || "spider-1",
      deal: this.deal || "daily",
      seed,
      api: this.api || SolitaireTable.defaultApi,
      base: document.baseURI,
      linked: this.hasUpdated || (noPicker && !shareUrl) ? null : linkedDealOf(this),
      noPicker,
      noRecord,
      noStorage,
      player: this.#hostSecret,
      league: this.league?.trim() || null,
      token: this.token?.trim() || null,
    };
    const theme = this.theme?.toLowerCase() ?? "auto";
    this.#controller.configure(settings, { theme, noHints, noLeaderboard, shareUrl });
  }

  async #arrival(): Promise<void> {
    await this.updateComplete;
    await this.#controller.context.model.choice.arrival;
  }

  async #legalMoves(log: Log): Promise<readonly Move[] | null> {
    await this.#arrival();
    return this.#controller.hostCalls.gameAfter(log)?.moves ?? null;
  }
}
