import { html } from "lit";
import type { TableContext } from "../controller/context.js";
import { field } from "./dialog.js";
import { Feedback } from "./feedback.js";
import { explain, wordsOf } from "./words.js";

type Parts = Pick<TableContext, "model" | "texts" | "notices">;

/** Lets the player name themselves, and says what came of the latest attempt. */
export class NameField {
  readonly #table: Parts;
  readonly #feedback: Feedback;
  readonly #refresh: () => void;
  #attempts = 0;
  #isEdited = false;

  /** @param refresh Asks the server again for whatever shows the name. */
  constructor(table: Parts, refresh: () => void) {
    this.#table = table;
    this.#feedback = new Feedback(table);
    this.#refresh = refresh;
  }

  render(name: string | null): unknown {
    const words = wordsOf(this.#table);
    const edit = (): void => {
      this.#isEdited = true;
    };
    const input = html`<input autocomplete="nickname" dir="auto" value=${name ?? ""} @input=${edit}>`;
    return [field(words.name, input, words.save, (value) => this.#save(value)), this.#feedback.render()];
  }

  async #save(name: string): Promise<void> {
    const words = wordsOf(this.#table);
    // An untouched field may be older than a name that was given at another table.
    if (this.#isEdited) await this.#rename(name);
    else this.#feedback.show(words.nameUnchanged);
    this.#refresh();
  }

  async #rename(name: string): Promise<void> {
    const { account } = this.#table.model;
    const words = wordsOf(this.#table);
    const attempt = ++this.#attempts;
    this.#isEdited = false;
    this.#feedback.show(words.saving);
    const problem = await account.client.rename(name || null).then(
      () => null,
      (error) => explain(words, error, words.nameProblems),
    );
    if (problem) this.#isEdited = true;
    else account.announceRename();
    if (attempt === this.#attempts) this.#feedback.show(problem ?? words.saved);
  }
}
