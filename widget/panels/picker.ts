import { html, nothing } from "lit";
import type { Variants } from "../../client/index.js";
import { GAMES, type GameName, MAX_SEED, RULES, type Variant } from "../../engine/index.js";
import type { TableContext } from "../controller/context.js";
import type { Panel } from "../controller/overlays.js";
import { describeGame } from "../controller/wording.js";
import { MAX_NUMBER } from "../device/attributes.js";
import { Remote } from "../device/remote.js";
import type { SavedGame } from "../device/saved-games.js";
import { button } from "../view/controls.js";
import { Calendar, type Dailies } from "./calendar.js";
import { dialog, field, note, quiet } from "./dialog.js";
import { miniature } from "./miniature.js";
import { wordsOf } from "./words.js";

const MOST_UNFINISHED = 8;

const gameOf = (variant: Variant): GameName => RULES[variant].game;

/** Chooses a game, a variant and a deal of it, or a game to go on with. */
export class Picker implements Panel {
  readonly #table: TableContext;
  readonly #calendar: Calendar;
  readonly #library: Remote<Variants>;
  /** Without the server, the calendar has the stars that the device knows of. */
  readonly #stars: Remote<void>;
  #wanted: Variant;
  #games: SavedGame[] = [];
  #number = 0;

  constructor(table: TableContext) {
    const { model, requestRender } = table;
    this.#table = table;
    this.#wanted = model.variant;
    this.#library = new Remote(requestRender);
    this.#stars = new Remote(requestRender);
    this.#calendar = new Calendar(model.current?.deal.date ?? this.#today, () => {
      this.update();
      requestRender();
    });
  }

  update(): void {
    const { api, account } = this.#table.model;
    const { month } = this.#calendar;
    this.#games = account.games();
    if (!api) return;
    this.#library.follow(api, () => account.client.variants({ variants: "all" }));
    this.#stars.follow(`${account.secret} ${month}`, () => account.refreshStars(month));
  }

  render(): unknown {
    const { model, texts } = this.#table;
    const words = wordsOf(this.#table);
    const random = { label: words.random, run: () => this.#pick("random") };
    const today = { label: words.today, run: () => this.#pick("daily") };
    const body = html`<div class="picker">
      ${this.#renderGames()}
      <div class="actions">${model.api ? [button(today), quiet(random)] : button(random)}</div>
      ${model.api ? this.#calendar.render(words, texts.language, this.#dailies()) : nothing}
      ${this.#renderNumber()}
    </div>
    ${this.#renderUnfinished()}`;
    return dialog(this.#table, words.choose, body);
  }

  /** The table may show a variant that its visitors are not offered. */
  get #variant(): Variant {
    const { variants } = this.#table.model;
    return variants.includes(this.#wanted) ? this.#wanted : (variants[0] ?? this.#wanted);
  }

  get #today(): string {
    return this.#table.model.account.store.clock.today();
  }

  get #info(): Variants["variants"][number] | undefined {
    return this.#library.value?.variants.find(({ variant }) => variant === this.#variant);
  }

  #renderGames(): unknown {
    const words = wordsOf(this.#table);
    const offered = this.#table.model.variants;
    const chosen = this.#variant;
    const played = this.#games.map(({ deal }) => deal.variant).filter((variant) => offered.includes(variant));
    // Each game comes with the variant that was played last.
    const games = GAMES.flatMap(
      (game) => [chosen, ...played, ...offered].find((each) => gameOf(each) === game) ?? [],
    );
    const siblings = offered.filter((variant) => gameOf(variant) === gameOf(chosen));
    const radio = (name: string, variant: Variant, label: unknown): unknown => {
      const choose = (): void => {
        this.#wanted = variant;
        this.#table.requestRender();
      };
      return html`<label><input type="radio" name=${name} .checked=${variant === chosen} @change=${choose}>${label}</label>`;
    };
    const gameChoice = (variant: Variant): unknown =>
      radio("game", variant, [miniature(variant), words.games[gameOf(variant)]]);
    return html`<div class="games">
      <div class="choices" role="radiogroup" aria-label=${words.game}>${games.map(gameChoice)}</div>
      ${
        words.options[chosen]
          ? html`<div class="choices options" role="radiogroup" aria-label=${words.variant}>
              ${siblings.map((variant) => radio("variant", variant, words.options[variant]))}
            </div>`
          : nothing
      }
    </div>`;
  }

  #dailies(): Dailies {
    const variant = this.#variant;
    const won = this.#table.model.account
      .stars(this.#calendar.month)
      .filter((each) => each.variant === variant);
    const isBegun = (date: string): boolean =>
      this.#games.some(
        ({ deal, result }) => deal.variant === variant && deal.date === date && result === "unfinished",
      );
    return {
      first: this.#info?.firstDaily ?? null,
      today: this.#today,
      starsOn: (date) => won.find((each) => each.date === date)?.stars ?? 0,
      isBegun,
      open: (date) => this.#pick(date === this.#today ? "daily" : date),
    };
  }

  /** A classic game has every number, where the others have their library's. */
  #renderNumber(): unknown {
    const words = wordsOf(this.#table);
    const { classicDeals } = RULES[this.#variant];
    if (!classicDeals && !this.#table.model.api) return nothing;
    const last = classicDeals ? MAX_SEED : this.#info?.numbered;
    const type = ({ target }: Event): void => {
      this.#number = (target as HTMLInputElement).valueAsNumber;
      this.#table.requestRender();
    };
    const input = html`<input type="number" required min="1" max=${last ?? MAX_NUMBER}
      placeholder=${last && !classicDeals ? `1–${last}` : "617"} @input=${type}>`;
    return html`<div class="number">
      ${field(words.dealNumber, input, words.play, (value) => this.#pick(Number(value)))}
      <div aria-live="polite">${note(classicDeals?.unwinnable.includes(this.#number) && words.warnings.unwinnable)}</div>
    </div>`;
  }

  #renderUnfinished(): unknown {
    const table = this.#table;
    const words = wordsOf(table);
    const unfinished = table.model.unfinishedGames().slice(0, MOST_UNFINISHED);
    if (unfinished.length === 0) return nothing;
    const row = ({ deal, moveCount }: SavedGame): unknown =>
      html`<button class="item" @click=${() => table.choose(deal)}>
        ${describeGame(table.texts, deal)} <span class="note">${words.moveCount(moveCount)}</span>
      </button>`;
    return html`<h3>${words.unfinishedGames}</h3><div class="items">${unfinished.map(row)}</div>`;
  }

  #pick(deal: string | number): void {
    const variant = this.#variant;
    const isBeyondNumbers = typeof deal === "number" && deal > MAX_NUMBER;
    this.#table.choose(isBeyondNumbers ? { variant, deal: "", seed: deal } : { variant, deal });
  }
}
