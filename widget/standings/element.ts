import { html, LitElement } from "lit";
import { importer } from "../browser/import-again.js";
import { Texts } from "../controller/texts.js";
import type { Messages } from "../messages.js";
import type { StandingsController } from "./index.js";

const loadPart = importer(() => import("./index.js"));

/**
 * A league's standings by day, week and month, for any page. Its children show until its code has loaded.
 *
 * @tag solitaire-standings
 *
 * @attr {string} lang - The language, such as `de`. By default the page's, or English if the element lacks that.
 *
 * @fires {CustomEvent<ErrorDetail>} solitaire-error - An attribute, the sign-in or a request failed.
 *
 * @csspart standings - The whole box.
 * @csspart title - The league's name.
 *
 * @cssprop --solitaire-accent - The colour that marks the period and the reader's own row.
 * @cssprop --solitaire-font - The font family of all text.
 * @cssprop --solitaire-radius - The rounding of the box's corners.
 *
 * @example
 * <solitaire-standings league="3f9c…" period="month"></solitaire-standings>
 */
export class SolitaireStandings extends LitElement {
  /** @internal Set by the Worker's widget.js to where it came from. */
  static defaultApi: string | undefined;

  static override properties = {
    league: {},
    period: {},
    token: {},
    loginUrl: { attribute: "login-url" },
    api: {},
    theme: {},
    noStorage: { type: Boolean, attribute: "no-storage" },
    messages: { attribute: false },
    player: { attribute: false },
  };

  /** The league's id. */
  declare league?: string | null;
  /** What shows first: `day`, `week` (the default) or `month`; or one such as `2026-12-25`, `2026-W52` or `2026-12`. */
  declare period?: string | null;
  /** A JWT that signs the reader in to a signed league. */
  declare token?: string | null;
  /** Where a guest of a signed league is sent to log in. */
  declare loginUrl?: string | null;
  /** The Worker's URL. By default, where widget.js came from; through a bundler there is no default. */
  declare api?: string | null;
  /** `auto`, the default, follows the device. */
  declare theme?: "auto" | "light" | "dark";
  /** Does not read the device's storage, and so marks no row as the visitor's own without `token` or `player`. */
  declare noStorage?: boolean;
  /** Replaces any of the texts, by their keys. */
  declare messages?: Messages | null;
  /** The secret of the player whose row to mark, if the host keeps it. */
  declare player?: string | null;

  #controller?: StandingsController;

  /** Asks for the standings again. A win at a table on the same page does so by itself. */
  refresh(): void {
    this.#controller?.refresh();
  }

  /** @internal All else is in a lazy part, since this file is in every table's first load. */
  override connectedCallback(): void {
    super.connectedCallback();
    loadPart().then(
      (part) => {
        const texts = new Texts(() => this.requestUpdate());
        this.#controller ??= new part.StandingsController(this, texts, SolitaireStandings.defaultApi);
      },
      (error) => {
        const detail = { code: "part-failed", message: String(error) };
        this.dispatchEvent(new CustomEvent("solitaire-error", { detail, bubbles: true, composed: true }));
      },
    );
  }

  /** @internal */
  protected override render(): unknown {
    return this.#controller?.render() ?? html`<slot></slot>`;
  }
}
