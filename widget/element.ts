import { LitElement, type TemplateResult } from "lit";
import { formatMove, type Log, type Move, type Result } from "../engine/index.js";
import { pageDevice } from "./browser/device.js";
import { absoluteUrl, languageOf, linkedDealOf, pageScripts, watchPage } from "./browser/page.js";
import { Controller } from "./controller/controller.js";
import { openGate } from "./controller/gate.js";
import { DEFAULT_VARIANT } from "./device/attributes.js";
import type { DealRequest } from "./device/deals.js";
import { isSecret } from "./device/secrets.js";
import type { Dispatch } from "./events.js";
import type { Messages } from "./messages.js";
import type { TableModel } from "./model/table-model.js";
import { Surface } from "./view/surface.js";

export interface HelpOptions {
  /** Asks the visitor before anything that marks the deal as assisted, as the table's own buttons do. */
  ask?: boolean;
}

/**
 * A table for Klondike, Spider, FreeCell and Päckchen, with daily deals and verified wins.
 *
 * @tag solitaire-table
 *
 * @attr {string} lang - The language, such as `de`. By default the page's, or English if the table lacks that.
 *
 * @fires {CustomEvent<Deal>} solitaire-ready - A deal is on the table.
 * @fires {CustomEvent<ChooseDetail>} solitaire-choose - The visitor, or a shared link, is about to change the deal. It can be cancelled.
 * @fires {CustomEvent<MoveDetail>} solitaire-start - The first move of an attempt at a deal was made.
 * @fires {CustomEvent<MoveDetail>} solitaire-move - A move was made or redone.
 * @fires {CustomEvent<MoveDetail>} solitaire-change - The log changed: by a move, or by undo, restart or `load`.
 * @fires {CustomEvent<MoveDetail>} solitaire-win - The game is won.
 * @fires {CustomEvent<MoveDetail>} solitaire-lose - The game is lost.
 * @fires {CustomEvent<MoveDetail>} solitaire-help - The deal was marked as assisted.
 * @fires {CustomEvent<MoveDetail>} solitaire-share - A result was shared.
 * @fires {CustomEvent<Win>} solitaire-record - The server has verified and recorded a win.
 * @fires {CustomEvent<ErrorDetail>} solitaire-error - An attribute, a method call or a request failed.
 *
 * @slot results - The host's own content, in the panel of a win.
 *
 * @csspart table - The whole table.
 * @csspart toolbar - The row of buttons.
 * @csspart felt - The cloth that the cards lie on.
 * @csspart pile - A column or packet, with its number in `data-pile`.
 * @csspart card - A card, with `data-in` while it lies in a pile and `data-card` while it is face up.
 * @csspart back - A card that lies face down.
 * @csspart stock - The stock, or Päckchen's redeal button.
 * @csspart waste - Klondike's waste.
 * @csspart cell - One of FreeCell's cells.
 * @csspart foundation - A foundation, or the place of a finished run.
 *
 * @cssprop --solitaire-felt - The table's colour. Text on it turns black or white to suit.
 * @cssprop --solitaire-back - The colour of the cards' backs.
 * @cssprop --solitaire-back-image - A picture for the cards' backs, as `url(…)`.
 * @cssprop --solitaire-felt-image - A picture that lies on the felt, as `url(…)`.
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
    variants: {},
    loginUrl: { attribute: "login-url" },
    messages: { attribute: false },
    player: { attribute: false, noAccessor: true },
  };

  /** The game: `klondike-1`, `klondike-3`, `spider-1` (the default), `spider-2`, `spider-4`, `freecell` or `paeckchen`. */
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
  /** The variants that the visitor is offered, separated by spaces or commas. By default the league's, or else all. */
  declare variants: string | null;
  /** Where a guest at a signed league's table is sent to log in. */
  declare loginUrl: string | null;
  /** Replaces any of the table's texts, by their keys. */
  declare messages: Messages | null;

  readonly #dispatch: Dispatch = (name, detail) => {
    const cancelable = name === "solitaire-choose";
    const isAllowed = this.dispatchEvent(
      new CustomEvent(name, { detail, bubbles: true, composed: true, cancelable }),
    );
    if (cancelable) this.#hasCancelled = !isAllowed;
    return isAllowed;
  };
  readonly #controller: Controller = new Controller(pageDevice(), {
    dispatch: this.#dispatch,
    addStyles: (sheet) => this.#surface.addStyles(sheet),
    requestRender: () => this.requestUpdate(),
  });
  readonly #surface = new Surface(this, this.#controller.commands);
  #hostSecret: string | null = null;
  /** A host that has cancelled a choice may let it go on by setting the attributes, even to what they are. */
  #hasCancelled = false;
  #dealSetAgain = 0;
  #connection?: AbortController;

  constructor() {
    super();
    this.variant = DEFAULT_VARIANT;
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
    this.variants = null;
    this.loginUrl = null;
    this.messages = null;
  }

  /** @internal `lang` stays the native property, which reflects by itself. */
  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit must finalise the class that is being defined.
    return [...super.observedAttributes, "lang"];
  }

  /** The player's secret. Unless the host sets it, it is made at the first win and kept in the site's storage. */
  get player(): string | null {
    return this.#synced().account.player.secret ?? (this.token ? null : this.#hostSecret);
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
    return this.#synced().current?.game.log ?? "";
  }

  /** `won`, `lost` or `unfinished`. */
  get result(): Result {
    return this.#synced().current?.game.result ?? "unfinished";
  }

  /**
   * Plays one move, and returns whether it was legal.
   * @example table.play("3-7");
   */
  play(token: string): boolean {
    this.#synced(this.isConnected);
    return this.#controller.hostCalls.play(token);
  }

  /**
   * Replaces the game with a log played from the deal. If any move is illegal, it returns false and changes nothing.
   * @example table.load("3-7 d 10-2");
   */
  load(moves: Log): boolean {
    this.#synced(this.isConnected);
    return this.#controller.hostCalls.load(moves);
  }

  /** Takes back one move or a restart, and returns whether there was one. */
  undo(): boolean {
    return this.#synced().change((playthrough) => playthrough.undo(1));
  }

  /** Makes the last undone move or restart again, and returns whether there was one. */
  redo(): boolean {
    return this.#synced().change((playthrough) => playthrough.redo(1));
  }

  /** Goes back to the start of the deal, and sets the timer to zero. */
  restart(): void {
    this.#synced().change((playthrough) => playthrough.restart());
  }

  /**
   * Shows the next move of a winning line and marks the deal assisted. Resolves to the move, or to null without one.
   * @example table.play(await table.hint());
   */
  async hint(): Promise<string | null> {
    await this.#arrival();
    const { features, model } = this.#controller.context;
    const move = await features.provenHint(openGate(model));
    return move && formatMove(move);
  }

  /**
   * Shows a log on this deal, with step and play controls. It is neither saved nor sent, and the visitor's game stays.
   * @example await table.replay(win.moves);
   */
  async replay(moves: Log, options?: HelpOptions): Promise<boolean> {
    const legal = await this.#legalMoves(moves);
    const { features } = this.#controller.context;
    return legal !== null && (options?.ask ? features.watch(legal) : features.replay(legal, false));
  }

  /**
   * Walks through a log on this deal with the coach's remarks. A later go at the deal counts as assisted.
   * @example await table.review(table.moves);
   */
  async review(moves: Log, options?: HelpOptions): Promise<boolean> {
    const legal = await this.#legalMoves(moves);
    const { features, gate, model } = this.#controller.context;
    return legal !== null && features.review(legal, options?.ask ? gate : openGate(model));
  }

  /** @internal Lit calls it for every setting of a property, whether or not the value is new. */
  override requestUpdate(...change: Parameters<LitElement["requestUpdate"]>): void {
    super.requestUpdate(...change);
    if (!["variant", "deal", "seed"].includes(change[0] as string) || !this.#hasCancelled) return;
    this.#hasCancelled = false;
    this.#dealSetAgain++;
    super.requestUpdate();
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

  /** @internal A host can cancel a shared link only once it has had the chance to listen. */
  protected override async scheduleUpdate(): Promise<void> {
    if (this.#linkedDeal) await pageScripts();
    super.scheduleUpdate();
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

  /** A table without a picker follows a link only if it shares such links itself. */
  get #linkedDeal(): DealRequest | null {
    return this.hasUpdated || (this.noPicker && !absoluteUrl(this.shareUrl)) ? null : linkedDealOf(this);
  }

  /** Lets a call see the latest attributes and the moves of other tabs, without waiting for a rendering. */
  #synced(mayStart = false): TableModel {
    const { model } = this.#controller.context;
    if (this.hasUpdated || mayStart) {
      this.#configure();
      model.sync();
    }
    return model;
  }

  #configure(): void {
    const { seed, variants, noPicker, noRecord, noStorage, noHints, noLeaderboard } = this;
    const [shareUrl, loginUrl] = [this.shareUrl, this.loginUrl].map(absoluteUrl);
    const settings = {
      variant: this.variant || DEFAULT_VARIANT,
      deal: this.deal || "daily",
      seed,
      dealSetAgain: this.#dealSetAgain,
      variants,
      api: this.api || SolitaireTable.defaultApi,
      base: document.baseURI,
      page: location.pathname,
      noPicker,
      noRecord,
      noStorage,
      player: this.#hostSecret,
      league: this.league?.trim() || null,
      token: this.token?.trim() || null,
    };
    const theme = this.theme?.toLowerCase() ?? "auto";
    this.#controller.configure(
      settings,
      { theme, noHints, noLeaderboard, shareUrl, loginUrl },
      this.#linkedDeal,
    );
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
