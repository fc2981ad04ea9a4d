import { html } from "lit";
import { type Client, createClient } from "../../client/index.js";
import type { TableModel } from "../model/table-model.js";
import { quiet } from "./dialog.js";
import { explain, type Words } from "./words.js";

export const clientOf = ({ api, account }: TableModel): Client =>
  createClient(api ?? "", { player: account.player.secret });

/** An answer that a panel waits for. Only that of the latest request counts. */
export class Remote<Value> {
  value: Value | null = null;
  error: unknown = null;
  readonly #onChange: () => void;
  #question: string | null = null;
  #fetch: (() => Promise<Value>) | null = null;
  #requests = 0;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Asks, unless this is the question that was asked last. */
  follow(question: string, fetch: () => Promise<Value>): void {
    if (question === this.#question) return;
    this.#question = question;
    this.#fetch = fetch;
    this.value = null;
    void this.reload();
  }

  async reload(): Promise<void> {
    const request = ++this.#requests;
    this.error = null;
    this.#onChange();
    const answer = await this.#fetch?.().then(
      (value) => ({ value }),
      (error) => ({ error }),
    );
    if (request === this.#requests) Object.assign(this, answer);
    this.#onChange();
  }

  /** The answer, or else why there is none yet. */
  render(words: Words, show: (value: Value) => unknown, problems?: Record<string, string>): unknown {
    if (this.value) return show(this.value);
    if (!this.error) return html`<p class="note">${words.fetching}</p>`;
    return html`<p>${explain(words, this.error, problems)}</p>
      <div class="actions">${quiet({ label: words.retry, run: () => this.reload() })}</div>`;
  }
}
