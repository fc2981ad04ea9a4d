import { html } from "lit";
import type { TableContext } from "../controller/context.js";
import type { Panel } from "../controller/overlays.js";
import { dialog, quiet } from "./dialog.js";
import { Feedback } from "./feedback.js";
import { wordsOf } from "./words.js";

/** Says what would move from a former player to the present one, and moves just that. */
export class Merge implements Panel {
  readonly #table: TableContext;
  readonly #secret: string;
  readonly #former: unknown;
  readonly #feedback: Feedback;
  /** To whom, and what, as the visitor has read it. Null once it has moved. */
  #asked: { into: string | null; question: string } | null;

  /** @param former Shows whose secret it is. */
  constructor(table: TableContext, secret: string, former: unknown) {
    this.#table = table;
    this.#secret = secret;
    this.#former = former;
    this.#feedback = new Feedback(table);
    this.#asked = this.#present();
    table.notices.say(this.#asked.question);
  }

  render(): unknown {
    const words = wordsOf(this.#table);
    const back = (): unknown => this.#table.features.show("player");
    const question =
      this.#asked &&
      html`${this.#former}
      <p .textContent=${this.#asked.question}></p>
      <div class="actions">
        ${quiet({ label: words.cancelMerge, run: back })}${quiet({ label: words.mergeNow, run: () => this.#merge() })}
      </div>`;
    return dialog(this.#table, words.player, [this.#feedback.render(), question], back);
  }

  #present(): { into: string | null; question: string } {
    const { account } = this.#table.model;
    const words = wordsOf(this.#table);
    const { games, wins } = account.whatWouldMove(this.#secret);
    return { into: account.secret, question: `${words.willMove(games, wins)} ${words.willStay}` };
  }

  /** If another tab has changed either meanwhile, the visitor is asked again. */
  #merge(): void {
    const words = wordsOf(this.#table);
    const present = this.#present();
    const isAsAsked = present.into === this.#asked?.into && present.question === this.#asked.question;
    this.#asked = isAsAsked ? null : present;
    if (isAsAsked) this.#table.model.account.merge(this.#secret);
    this.#feedback.show(isAsAsked ? words.merged : words.mergeChanged);
  }
}
