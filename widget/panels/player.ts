import { html, nothing } from "lit";
import type { Panel } from "../overlays.js";
import { isSecret, storePlayer } from "../state/player.js";
import type { Table } from "../table.js";
import { dialog, Feedback, field } from "./dialog.js";
import { wordsOf } from "./text.js";

/** Carries a player's secret from one site or device to another. */
export class PlayerPanel implements Panel {
  private readonly feedback: Feedback;
  /** The secret that the visitor came with, once another has taken its place. */
  private replaced: string | null = null;

  constructor(private readonly table: Table) {
    this.feedback = new Feedback(table);
  }

  render(): unknown {
    const words = wordsOf(this.table);
    const { player } = this.table.recorder;
    const other = html`<input autocomplete="off" autocapitalize="off" spellcheck="false">`;
    return dialog(
      this.table,
      words.player,
      html`
        <p>${player ? words.playerNote : words.noPlayer}</p>
        ${this.renderSecret(words.secret, player)}
        ${field(words.otherSecret, other, words.save, (secret) => this.adopt(secret))}
        ${this.feedback.render()}
        ${this.renderSecret(words.oldSecret, this.replaced)}`,
    );
  }

  private renderSecret(label: string, secret: string | null): unknown {
    if (!secret) return nothing;
    const input = html`<input readonly .value=${secret}>`;
    return field(label, input, wordsOf(this.table).copy, () => this.feedback.copy(secret));
  }

  private adopt(secret: string): void {
    const { dealer, store, recorder } = this.table;
    const words = wordsOf(this.table);
    if (!isSecret(secret) || !dealer.api) {
      this.feedback.show(words.badSecret);
      return;
    }
    // The server keeps only a hash, so this is the last chance to note the old one.
    if (recorder.player !== secret) this.replaced ??= recorder.player;
    storePlayer(dealer.api, store, secret);
    this.feedback.show(this.replaced ? `${words.saved} ${words.keepOldSecret}` : words.saved);
  }
}
