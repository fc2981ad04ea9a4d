import { html } from "lit";
import type { TableContext } from "../controller/context.js";
import { announceRename } from "../device/choices.js";
import { timeLimit } from "../device/network.js";
import { field } from "./dialog.js";
import { Feedback } from "./feedback.js";
import { clientOf } from "./remote.js";
import { explain, wordsOf } from "./words.js";

type Parts = Pick<TableContext, "model" | "texts" | "notices">;

/** Lets the player name themselves, and says what came of the latest attempt. */
export class NameField {
  readonly #table: Parts;
  readonly #feedback: Feedback;
  readonly #onRenamed: () => void;
  #attempts = 0;

  constructor(table: Parts, onRenamed: () => void) {
    this.#table = table;
    this.#feedback = new Feedback(table);
    this.#onRenamed = onRenamed;
  }

  render(name: string | null): unknown {
    const words = wordsOf(this.#table);
    const input = html`<input autocomplete="nickname" dir="auto" value=${name ?? ""}>`;
    return [field(words.name, input, words.save, (value) => this.#rename(value)), this.#feedback.render()];
  }

  async #rename(name: string): Promise<void> {
    const { model } = this.#table;
    const words = wordsOf(this.#table);
    const attempt = ++this.#attempts;
    this.#feedback.show(words.saving);
    const problem = await clientOf(model)
      .rename(name || null, timeLimit())
      .then(
        () => null,
        (error) => explain(words, error, words.nameProblems),
      );
    if (attempt === this.#attempts) this.#feedback.show(problem ?? words.saved);
    if (problem) return;
    announceRename(model.account);
    this.#onRenamed();
  }
}
