import { html, nothing } from "lit";
import { createClient } from "../../client/index.js";
import type { TableContext } from "../controller/context.js";
import type { Panel } from "../controller/overlays.js";
import { enterSecret, isSecretKept } from "../device/choices.js";
import { timeLimit } from "../device/network.js";
import { isSecret } from "../device/secrets.js";
import { button } from "../view/controls.js";
import { dialog, field, quiet } from "./dialog.js";
import { Feedback } from "./feedback.js";
import { wordsOf } from "./words.js";

type Parts = Pick<TableContext, "model" | "texts" | "overlays" | "notices">;

/** Carries a player's secret from one site or device to another. */
export class PlayerPanel implements Panel {
  readonly #table: Parts;
  readonly #feedback: Feedback;
  /** The secret that was typed last, and whether the visitor has been told whose it is. */
  #candidate: { secret: string; isChecked: boolean } | null = null;
  /** The secret that the visitor came with, once another has taken its place. */
  #replaced: string | null = null;

  constructor(table: Parts) {
    this.#table = table;
    this.#feedback = new Feedback(table);
  }

  render(): unknown {
    const words = wordsOf(this.#table);
    const { own } = this.#table.model.account.identity;
    const candidate = this.#candidate;
    const other = html`<input autocomplete="off" autocapitalize="off" spellcheck="false">`;
    const use = candidate?.isChecked && { label: words.useSecret, run: () => this.#use(candidate.secret) };
    return dialog(
      this.#table,
      words.player,
      html`
        <p>${own ? words.playerNote : words.noPlayer}</p>
        ${this.#renderSecret(words.secret, own?.secret)}
        ${field(words.otherSecret, other, words.check, (secret) => this.#check(secret))}
        ${this.#feedback.render()}
        ${use ? html`<div class="actions">${button(use)}</div>` : nothing}
        ${this.#renderSecret(words.oldSecret, this.#replaced ?? own?.before)}`,
    );
  }

  #renderSecret(label: string, secret?: string): unknown {
    if (!secret) return nothing;
    const copy = { label: wordsOf(this.#table).copy, run: () => this.#feedback.copy(secret) };
    return html`<div class="field" role="group" aria-label=${label}>
      <div>${label}<code class="secret" translate="no">${secret}</code></div>${quiet(copy)}
    </div>`;
  }

  /** Any long enough text is somebody's secret, so a shortened one shows only by whose it is. */
  async #check(secret: string): Promise<void> {
    const words = wordsOf(this.#table);
    const candidate = isSecret(secret) ? { secret, isChecked: false } : null;
    this.#candidate = candidate;
    this.#feedback.show(candidate ? words.fetching : words.badSecret);
    if (!candidate) return;
    const client = createClient(this.#table.model.api ?? "", { player: secret });
    const player = await client.me(timeLimit()).catch(() => null);
    if (this.#candidate !== candidate) return;
    candidate.isChecked = true;
    if (!player) this.#feedback.show(words.uncheckedSecret);
    else if (!player.name && player.wins === 0) this.#feedback.show(words.unusedSecret);
    else this.#feedback.show(words.secretOf(player.name ?? words.namelessPlayer, player.wins));
  }

  #use(secret: string): void {
    const { model } = this.#table;
    const { identity } = model.account;
    const words = wordsOf(this.#table);
    this.#candidate = null;
    const api = model.api ?? "";
    enterSecret(model.account, api, secret);
    model.wake();
    this.#replaced ??= identity.own?.before ?? null;
    if (this.#replaced === secret) this.#replaced = null;
    const outcome = isSecretKept(model.account, api) ? words.saved : words.secretInPage;
    this.#feedback.show(identity.own?.before ? `${outcome} ${words.keepOldSecret}` : outcome);
  }
}
