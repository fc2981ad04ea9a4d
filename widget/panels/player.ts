import { html, nothing } from "lit";
import type { Player } from "../../client/index.js";
import type { TableContext } from "../controller/context.js";
import type { Panel } from "../controller/overlays.js";
import { clientAt } from "../device/network.js";
import { Remote } from "../device/remote.js";
import { secretIn } from "../device/secrets.js";
import { dialog, field, note, quiet } from "./dialog.js";
import { Feedback } from "./feedback.js";
import { Merge } from "./merge.js";
import { type Words, wordsOf } from "./words.js";

function describeOwner(words: Words, player: Player | null): string {
  if (!player) return words.uncheckedSecret;
  if (!player.name && player.wins === 0) return words.unusedSecret;
  return words.secretOf(player.name ?? words.namelessPlayer, player.wins);
}

const secretCode = (secret: string): unknown =>
  html`<code class="secret" translate="no" .textContent=${secret}></code>`;

/** Carries a player's secret from one site or device to another, and leads back to the players before. */
export class PlayerPanel implements Panel {
  readonly #table: TableContext;
  readonly #feedback: Feedback;
  readonly #formers = new Map<string, Remote<Player>>();
  /** The secret that was typed last, and whether the visitor has been told whose it is. */
  #candidate: { secret: string; isChecked: boolean } | null = null;
  #typed = "";

  constructor(table: TableContext) {
    this.#table = table;
    this.#feedback = new Feedback(table);
  }

  update(): void {
    const { model, requestRender } = this.#table;
    for (const secret of model.account.formerSecrets) {
      const remote = this.#formers.get(secret) ?? new Remote<Player>(requestRender);
      this.#formers.set(secret, remote);
      remote.follow(secret, () => this.#ownerOf(secret));
    }
  }

  render(): unknown {
    const { model, features } = this.#table;
    const words = wordsOf(this.#table);
    const { secret, formerSecrets } = model.account;
    const input = html`<input autocomplete="off" autocapitalize="off" spellcheck="false" .value=${this.#typed}>`;
    const body = html`
      <p .textContent=${secret ? words.playerNote : words.noPlayer}></p>
      ${secret ? this.#renderSecret(words.secret, secret) : nothing}
      ${field(words.otherSecret, input, words.check, (text) => this.#check(text))}
      ${this.#feedback.render()}
      ${this.#candidate?.isChecked ? this.#renderSwitch(this.#candidate.secret) : nothing}
      ${formerSecrets.map((former, index) => this.#renderFormer(former, index === 0 ? words.oldSecret : words.olderSecret))}`;
    return dialog(this.#table, words.player, body, () => features.show("menu"));
  }

  #ownerOf(secret: string): Promise<Player> {
    return clientAt(this.#table.model.api ?? "", secret).me();
  }

  #renderSecret(label: string, secret: string): unknown {
    const copy = { label: wordsOf(this.#table).copy, run: () => this.#feedback.copy(secret) };
    return html`<div class="field" role="group" aria-label=${label}>
      <div>${label}${secretCode(secret)}</div>${quiet(copy)}
    </div>`;
  }

  #renderSwitch(secret: string): unknown {
    const words = wordsOf(this.#table);
    return html`${note(this.#table.model.account.secret && words.staysWhole)}
      <div class="actions">${quiet({ label: words.useSecret, run: () => this.#switchTo(secret) })}</div>`;
  }

  #renderFormer(secret: string, label: string): unknown {
    const table = this.#table;
    const words = wordsOf(table);
    const player = this.#formers.get(secret)?.value;
    const { games, wins } = table.model.account.whatWouldMove(secret);
    const owner = note(player?.wins ? describeOwner(words, player) : null);
    const merge = (): void =>
      table.overlays.open({ panel: new Merge(table, secret, [secretCode(secret), owner]) });
    return html`<div class="former">
      ${this.#renderSecret(label, secret)}
      ${owner}
      <div class="actions">
        ${quiet({ label: words.backToPlayer, run: () => this.#switchTo(secret) })}
        ${games + wins > 0 ? quiet({ label: words.merge, run: merge }) : nothing}
      </div>
    </div>`;
  }

  /** Any long enough text is somebody's secret, so a shortened one shows only by whose it is. */
  async #check(typed: string): Promise<void> {
    const words = wordsOf(this.#table);
    const secret = secretIn(typed);
    this.#typed = typed;
    this.#candidate = null;
    if (!secret) return this.#feedback.show(words.badSecret);
    if (secret === this.#table.model.account.secret) return this.#feedback.show(words.sameSecret);
    const candidate = { secret, isChecked: false };
    this.#candidate = candidate;
    this.#feedback.show(words.fetching);
    const owner = await this.#ownerOf(secret).catch(() => null);
    candidate.isChecked = true;
    if (this.#candidate === candidate) this.#feedback.show(describeOwner(words, owner));
  }

  #switchTo(secret: string): void {
    const { account } = this.#table.model;
    const words = wordsOf(this.#table);
    this.#typed = "";
    this.#candidate = null;
    account.enterSecret(secret);
    const outcome = account.isSecretKept ? words.saved : words.secretInPage;
    this.#feedback.show(account.formerSecrets.length > 0 ? `${outcome} ${words.keepOldSecret}` : outcome);
  }
}
