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

  /** Tells whether the text is on the clipboard. */
  async copy(text: string): Promise<boolean> {
    const words = wordsOf(this.#table);
    try {
      await navigator.clipboard.writeText(text);
      this.show(words.copied);
      return true;
    } catch {
      this.show(words.copyYourself);
      return false;
    }
  }

  /** Opens a phone's share sheet, and copies where there is none or a frame forbids it. Tells whether the text went. */
  async share(text: string): Promise<boolean> {
    const prefersSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
    if (!prefersSheet) return this.copy(text);
    return navigator.share({ text }).then(
      () => true,
      (error: Error) => error.name !== "AbortError" && this.copy(text),
    );
  }

  render(): unknown {
    return this.#message ? html`<p class="feedback" .textContent=${this.#message}></p>` : nothing;
  }
}
