import { html, nothing } from "lit";
import type { Leaderboard, Player } from "../../client/index.js";
import type { TableContext } from "../controller/context.js";
import type { Panel } from "../controller/overlays.js";
import { Remote } from "../device/remote.js";
import type { Playthrough } from "../model/playthrough.js";
import { renderChart } from "./chart.js";
import { dialog, item, note, renderRemote, tiles } from "./dialog.js";
import { NameField } from "./name-field.js";
import { WinNews } from "./win-news.js";
import { wordsOf } from "./words.js";

/** The results' second page: the win's other figures, its place among strangers, and the name that it stands under. */
export class Details implements Panel {
  readonly isAboutGame = true;
  readonly #table: TableContext;
  readonly #news: WinNews;
  readonly #board: Remote<Leaderboard>;
  readonly #name: NameField;

  constructor(table: TableContext) {
    this.#table = table;
    this.#news = new WinNews(table);
    this.#board = new Remote(table.requestRender);
    this.#name = new NameField(table, () => this.#news.player.reload());
  }

  update(): void {
    const { account, delivery } = this.#table.model;
    const win = delivery?.win;
    this.#news.update();
    if (win && this.#showsStrangers)
      this.#board.follow(win.id, () => account.client.leaderboard(win, { limit: 1 }));
  }

  render(): unknown {
    const { model, features } = this.#table;
    const words = wordsOf(this.#table);
    const { deal, game } = model.current as Playthrough;
    const win = this.#news.currentWin;
    const hasPlayer = model.delivery?.win && model.account.secret;
    const nameField = ({ name, nameIsFixed }: Player): unknown =>
      nameIsFixed ? nothing : this.#name.render(name);
    const body = html`
      ${tiles([
        [words.moves, game.moves.length],
        [words.target, deal.target],
        [words.par, deal.par === deal.target ? null : deal.par],
        [words.score, game.score],
        [words.rank, model.settings.league ? null : win?.rank],
      ])}
      ${note(deal.par !== null && deal.par !== deal.target && words.parNote(deal.par))}
      ${this.#showsStrangers ? this.#renderComparison() : nothing}
      ${hasPlayer ? renderRemote(words, this.#news.player, nameField) : nothing}`;
    return dialog(this.#table, words.results, body, () => features.show("results"));
  }

  get #showsStrangers(): boolean {
    const { model, display } = this.#table;
    return Boolean(model.api) && !display.noLeaderboard && !model.settings.league;
  }

  #renderComparison(): unknown {
    const words = wordsOf(this.#table);
    const win = this.#news.currentWin;
    const board = this.#board.value;
    return html`${win?.betterThan ? html`<p class="verdict">${words.betterThan(win.betterThan)}</p>` : nothing}
      ${win && board ? renderChart(words, board, win.moveCount) : nothing}
      <div class="items">${item(true, words.leaderboard, () => this.#table.features.show("leaderboard"))}</div>`;
  }
}
