import { html, nothing } from "lit";
import type { Panel } from "../overlays.js";
import { isSecret, storePlayer } from "../state/player.js";
import type { Table } from "../table.js";
import { dialog, Feedback, field } from "./dialog.js";
import { wordsOf } from "./text.js";

/** Carries a player's secret from one site or device to another. */
export class PlayerPanel implements Panel {
  private readonly feedback: Feedback;

  constructor(private readonly table: Table) {
    this.feedback = new Feedback(table);
  }

  render(): unknown {
    const words = wordsOf(this.table);
    const { player } = this.table.recorder;
    const own = html`<input readonly .value=${player}>`;
    const other = html`<input autocomplete="off" autocapitalize="off" spellcheck="false">`;
    return dialog(
      this.table,
      words.player,
      html`
        <p>${player ? words.playerNote : words.noPlayer}</p>
        ${player ? field(words.secret, own, words.copy, () => this.feedback.copy(player)) : nothing}
        ${field(words.otherSecret, other, words.save, (secret) => this.adopt(secret))}
        ${this.feedback.render()}`,
    );
  }

  private adopt(secret: string): void {
    const { dealer, store } = this.table;
    const words = wordsOf(this.table);
    if (isSecret(secret) && dealer.api) storePlayer(dealer.api, store, secret);
    this.feedback.show(isSecret(secret) ? words.saved : words.badSecret);
  }
}
