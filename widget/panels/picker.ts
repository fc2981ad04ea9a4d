import { html, nothing } from "lit";
import { VARIANTS, type Variant } from "../../engine/index.js";
import type { TableContext } from "../controller/context.js";
import type { Panel } from "../controller/overlays.js";
import { describeGame } from "../controller/wording.js";
import { isSameDeal } from "../device/deals.js";
import { type SavedGame, savedGames } from "../device/saved-games.js";
import { button } from "../view/controls.js";
import { dialog, field, quiet } from "./dialog.js";
import { wordsOf } from "./words.js";

type Parts = Pick<TableContext, "model" | "texts" | "overlays">;

const MOST_UNFINISHED = 8;

/** Chooses a variant and a deal of it, or a game to go on with. */
export class Picker implements Panel {
  readonly #table: Parts;
  #variant: Variant;
  #unfinished: SavedGame[] = [];

  constructor(table: Parts) {
    this.#table = table;
    this.#variant = table.model.variant;
  }

  update(): void {
    const { account, current } = this.#table.model;
    this.#unfinished = savedGames(account.store, account.player.id)
      .filter(({ deal, result }) => result === "unfinished" && !isSameDeal(deal, current?.deal))
      .slice(0, MOST_UNFINISHED);
  }

  render(): unknown {
    const table = this.#table;
    const words = wordsOf(table);
    const deal = table.model.current?.deal;
    const date = html`<input type="date" required value=${deal?.date ?? table.model.account.store.clock.today()}>`;
    const number = html`<input type="number" required min="1" max="999999999" value=${deal?.number ?? 1}>`;
    return dialog(
      table,
      words.choose,
      html`
        <div class="choices" role="radiogroup" aria-label=${words.game}>${VARIANTS.map((v) => this.#choice(v))}</div>
        <div class="actions">
          ${button({ label: words.today, run: () => this.#pick("daily") })}
          ${quiet({ label: words.random, run: () => this.#pick("random") })}
        </div>
        ${field(words.dailyOf, date, words.play, (value) => this.#pick(value))}
        ${field(words.dealNumber, number, words.play, (value) => this.#pick(Number(value)))}
        ${this.#renderUnfinished()}`,
    );
  }

  #choice(variant: Variant): unknown {
    const choose = (): void => {
      this.#variant = variant;
    };
    return html`<label>
      <input type="radio" name="variant" .checked=${variant === this.#variant} @change=${choose}>
      ${this.#table.texts.text.variants[variant].replace(/(\d) /, "$1\u00a0")}
    </label>`;
  }

  #renderUnfinished(): unknown {
    if (this.#unfinished.length === 0) return nothing;
    const { model, texts, overlays } = this.#table;
    const words = wordsOf(this.#table);
    const row = ({ deal, moveCount }: SavedGame): unknown => {
      const resume = (): void => {
        overlays.close();
        model.choice.resume(deal);
      };
      return html`<button class="item" @click=${resume}>
        ${describeGame(texts, deal)} <span class="note">${words.moveCount(moveCount)}</span>
      </button>`;
    };
    return html`<h3>${words.unfinishedGames}</h3><div class="items">${this.#unfinished.map(row)}</div>`;
  }

  #pick(deal: string | number): void {
    this.#table.overlays.close();
    this.#table.model.choice.pick({ variant: this.#variant, deal });
  }
}
