import { type CSSResult, LitElement, type PropertyValues, type TemplateResult } from "lit";
import {
  formatMove,
  type Log,
  type Move,
  parseLog,
  REASONS,
  type Reason,
  type Result,
} from "../engine/index.js";
import { TableError } from "./events.js";
import { watchPage } from "./page.js";
import { isSecret } from "./state/player.js";
import type { Session } from "./state/session.js";
import { Table } from "./table.js";
import { textFor } from "./text/index.js";
import { Surface } from "./view/surface.js";
import { commandsOf, stateOf } from "./wiring.js";

/**
 * A table for Spider and Päckchen, with daily deals and verified wins.
 *
 * @tag solitaire-table
 *
 * @attr {"en" | "de"} lang - The language. By default, the page's.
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
  /** Sends no win. Lifting it sends the win that is on the table. */
  declare noRecord: boolean;
  /** Neither reads nor writes the device's storage. Lifting it saves what has been played since. */
  declare noStorage: boolean;

  readonly #table: Table = new Table(this);
  readonly #surface = new Surface(this, commandsOf(this.#table));
  /** The attributes that the deal on the table was asked for with. */
  #followed = "";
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
  }

  /** @internal `lang` stays the native property, which reflects by itself. */
  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit must finalise the class that is being defined.
    return [...super.observedAttributes, "lang"];
  }

  /** The player's secret. Unless the host sets it, it is made at the first win and kept in the site's storage. */
  get player(): string | null {
    this.#catchUp();
    return this.#table.recorder.player;
  }

  set player(secret: string | null) {
    const isValid = isSecret(secret);
    this.#table.recorder.hostPlayer = isValid ? secret : null;
    if (secret && !isValid) this.#fail("invalid-player", "A player is 22 to 128 URL-safe characters.");
  }

  /** The canonical log of the visitor's game. */
  get moves(): string {
    return this.#session?.game.log ?? "";
  }

  /** `won`, `lost` or `unfinished`. */
  get result(): Result {
    return this.#session?.game.result ?? "unfinished";
  }

  /**
   * Plays one move, and returns whether it was legal.
   * @example table.play("3-7");
   */
  play(token: string): boolean {
    const session = this.#needSession();
    const moves = session && this.#parse(token);
    if (!moves) return false;
    if (moves.length !== 1) return this.#fail("unreadable-log", "play() takes exactly one move.");
    const judged = session.game.judge(moves[0]);
    this.#table.overlays.close();
    this.#table.play(moves[0]);
    return typeof judged !== "string" || this.#failMove(session.game.moves.length + 1, judged);
  }

  /**
   * Replaces the game with a log played from the deal. If any move is illegal, it returns false and changes nothing.
   * @example table.load("3-7 d 10-2");
   */
  load(moves: Log): boolean {
    const session = this.#needSession();
    const parsed = session && this.#parse(moves);
    if (!parsed) return false;
    const illegal = session.load(parsed);
    if (illegal) return this.#failMove(illegal.position, illegal.reason);
    this.#table.commit(this.#table.text.atMove(parsed.length));
    return true;
  }

  /** Takes back one move, and returns whether there was one. */
  undo(): boolean {
    return this.#table.rewind((this.#session?.game.moves.length ?? 0) - 1);
  }

  /** Makes the last undone move again, and returns whether there was one. */
  redo(): boolean {
    const next = this.#session?.future[0];
    return next ? this.play(formatMove(next)) : false;
  }

  /** Goes back to the start of the deal, and sets the timer to zero. */
  restart(): void {
    this.#catchUp();
    this.#table.restart();
  }

  /**
   * Shows the next move of a winning line and marks the deal assisted. Resolves to the move, or to null without one.
   * @example table.play(await table.hint());
   */
  async hint(): Promise<string | null> {
    await this.#arrival();
    const move = await this.#table.overlays.ask("hint");
    return move && formatMove(move);
  }

  /**
   * Shows a log on this deal, with step and play controls. It is neither saved nor sent, and the visitor's game stays.
   * @example await table.replay(win.moves);
   */
  async replay(moves: Log): Promise<boolean> {
    await this.#arrival();
    const game = this.#needSession()?.gameAfter([]);
    const parsed = game && this.#parse(moves);
    if (!parsed) return false;
    const reason = game.playAll(parsed);
    return reason ? this.#failMove(game.moves.length + 1, reason) : this.#table.overlays.watch(game.moves);
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    this.requestUpdate();
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#surface.connect();
    this.#connection = new AbortController();
    watchPage(this.#table, this.#connection.signal);
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#surface.disconnect();
    this.#connection?.abort();
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    const table = this.#table;
    if (this.isConnected) table.text = textFor(this);
    if (changed.has("noStorage")) table.syncStorage();
    this.#follow();
    if (changed.has("noRecord") || changed.has("noStorage")) table.recorder.sync();
  }

  /** @internal */
  protected override render(): TemplateResult {
    return this.#surface.render(stateOf(this.#table));
  }

  /** @internal */
  addStyles(styles: CSSResult): void {
    this.#surface.addStyles(styles);
  }

  /** @internal */
  protected override updated(): void {
    this.#surface.afterRender();
  }

  get #session(): Session | null {
    this.#catchUp();
    return this.#table.session;
  }

  /** Lets a call that follows a change of attributes see the new deal, without waiting for a rendering. */
  #catchUp(): void {
    if (this.isConnected && this.hasUpdated) this.#follow();
  }

  #follow(): void {
    const api = this.api || SolitaireTable.defaultApi;
    const wanted = [this.variant || "spider-1", this.deal || "daily", this.seed, api].join("\n");
    if (wanted === this.#followed) return;
    this.#followed = wanted;
    this.#table.dealer.follow(api);
  }

  async #arrival(): Promise<void> {
    await this.updateComplete;
    await this.#table.dealer.arrival;
  }

  #needSession(): Session | null {
    if (this.isConnected) this.#follow();
    if (!this.#table.session) this.#fail("not-ready", "There is no deal yet. Wait for solitaire-ready.");
    return this.#table.session;
  }

  #parse(log: Log): Move[] | null {
    try {
      return parseLog(log);
    } catch (error) {
      this.#table.report(error);
      return null;
    }
  }

  #failMove(position: number, reason: Reason): false {
    return this.#fail("illegal-move", `Move ${position} is illegal (${reason}). ${REASONS[reason]}`);
  }

  #fail(code: string, message: string): false {
    this.#table.report(new TableError(code, message));
    return false;
  }
}
