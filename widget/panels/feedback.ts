import { html, nothing } from "lit";
import type { TableContext } from "../controller/context.js";
import { wordsOf } from "./words.js";

type Parts = Pick<TableContext, "notices" | "texts">;

/** A line in a panel that reports on the last action, to screen readers too. */
export class Feedback {
  readonly #table: Parts;
  #message = "";

  constructor(table: Parts) {
    this.#table = table;
  }

  show(message: string): void {
    this.#message = message;
    this.#table.notices.say(message);
  }

  async copy(text: string): Promise<void> {
    const words = wordsOf(this.#table);
    try {
      await navigator.clipboard.writeText(text);
      this.show(words.copied);
    } catch {
      this.show(words.copyYourself);
    }
  }

  /** Opens a phone's share sheet, or else copies. If the sheet is closed or forbidden, nothing is claimed. */
  async share(text: string): Promise<void> {
    const prefersSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
    if (prefersSheet) await navigator.share({ text }).catch(() => {});
    else await this.copy(text);
  }

  render(): unknown {
    return this.#message ? html`<p class="feedback" .textContent=${this.#message}></p>` : nothing;
  }
}
