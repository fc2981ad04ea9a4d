import { html } from "lit";
import { VARIANTS, type Variant } from "../../engine/index.js";
import type { Panel } from "../overlays.js";
import { today } from "../state/clock.js";
import type { Table } from "../table.js";
import { button } from "../view/controls.js";
import { dialog, field, quiet } from "./dialog.js";
import { wordsOf } from "./text.js";

/** Chooses a variant, and a deal of it. */
export class Picker implements Panel {
  private variant: Variant;

  constructor(private readonly table: Table) {
    this.variant = table.variant;
  }

  render(): unknown {
    const { table } = this;
    const words = wordsOf(table);
    const date = html`<input type="date" required max=${today()} value=${table.session?.deal.date ?? today()}>`;
    const number = html`<input type="number" required min="1" max="999999999" value=${table.session?.deal.number ?? 1}>`;
    return dialog(
      table,
      table.text.choose,
      html`
        <div class="choices" role="radiogroup" aria-label=${words.game}>${VARIANTS.map((v) => this.choice(v))}</div>
        <div class="actions">
          ${button({ label: words.today, run: () => this.pick("daily") })}
          ${quiet({ label: words.random, run: () => this.pick("random") })}
        </div>
        ${field(words.date, date, words.play, (value) => this.pick(value))}
        ${field(words.number, number, words.play, (value) => this.pick(Number(value)))}`,
    );
  }

  private choice(variant: Variant): unknown {
    const choose = (): void => {
      this.variant = variant;
    };
    return html`<label>
      <input type="radio" name="variant" .checked=${variant === this.variant} @change=${choose}>
      ${this.table.text.variants[variant].replace(/(\d) /, "$1\u00a0")}
    </label>`;
  }

  private pick(deal: string | number): void {
    this.table.overlays.close();
    this.table.dealer.pick({ variant: this.variant, deal });
  }
}
