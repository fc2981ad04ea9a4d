import { html, nothing } from "lit";
import { isOpen } from "../../engine/calendar.js";
import { parseLog } from "../../engine/index.js";
import { starsOf } from "../../engine/stars.js";
import { describeDelivery } from "../commentary/delivery.js";
import { actionsOf, betterDeals } from "../commentary/offers.js";
import type { TableContext } from "../controller/context.js";
import type { Panel } from "../controller/overlays.js";
import { formatTime } from "../controller/wording.js";
import { timeLimit } from "../device/network.js";
import { TableLeague } from "../leagues/table-league.js";
import { leagueWordsOf } from "../leagues/words.js";
import type { Playthrough } from "../model/playthrough.js";
import { button } from "../view/controls.js";
import type { Action } from "../view/state.js";
import { renderChart } from "./chart.js";
import { dialog, quiet } from "./dialog.js";
import { Feedback } from "./feedback.js";
import { NameField } from "./name-field.js";
import { clientOf } from "./remote.js";
import { shareText, starSigns } from "./share.js";
import { WinNews } from "./win-news.js";
import { explain, wordsOf } from "./words.js";

type Parts = Omit<TableContext, "moves" | "addStyles">;

/** The results have room for the first few of a league, beside the player's own row. */
const LEAGUE_ROWS = 3;

/** After a win: its stars, the server's word on it, and what there is to do next. */
export class Results implements Panel {
  readonly isAboutGame = true;
  readonly #table: Parts;
  readonly #news: WinNews;
  readonly #feedback: Feedback;
  readonly #name: NameField;
  readonly #league: TableLeague;
  #isSharing = false;

  constructor(table: Parts) {
    this.#table = table;
    this.#news = new WinNews(table);
    this.#feedback = new Feedback(table);
    // Yesterday's daily counts too, on yesterday's standings.
    const { date } = this.#playthrough.deal;
    this.#league = new TableLeague(table, date && isOpen(date, Date.now()) ? date : "day", LEAGUE_ROWS);
    this.#name = new NameField(table, () => {
      void this.#news.player.reload();
      if (this.#leagueId) this.#league.standings.reload();
    });
  }

  update(): void {
    this.#news.update(this.#showsStrangers);
    if (this.#leagueId) this.#league.follow(this.#leagueId);
  }

  render(): unknown {
    const words = wordsOf(this.#table);
    const stars = this.#stars;
    const player = this.#news.currentWin && this.#news.player.value;
    const body = html`
      <div class="stars" role="img" aria-label=${words.stars(stars)}>${starSigns(stars)}</div>
      <p class="verdict"><b>${this.#verdict()}</b> <span .textContent=${this.#delivery()}></span></p>
      ${this.#renderFigures()}
      ${this.#leagueId ? this.#renderLeague() : this.#renderComparison()}
      ${this.#renderActions()}
      ${this.#isSharing ? html`<textarea readonly rows="4" aria-label=${words.shareText} .value=${this.#shareText}></textarea>` : nothing}
      ${this.#feedback.render()}
      ${player && !player.nameIsFixed ? this.#name.render(player.name) : nothing}
      <p class="note">${this.#notes()}</p>`;
    return dialog(this.#table, words.youWon, body);
  }

  /** The panel closes before the game on the table is another. */
  get #playthrough(): Playthrough {
    return this.#table.model.current as Playthrough;
  }

  /** The host's league, if its standings are to show. */
  get #leagueId(): string | null {
    const { model, display } = this.#table;
    return model.api && !display.noLeaderboard ? model.settings.league : null;
  }

  get #showsStrangers(): boolean {
    const { model, display } = this.#table;
    return !display.noLeaderboard && !model.settings.league;
  }

  /** As it was won, whatever help has been taken since. */
  get #stars(): number {
    const { deal, game, assisted } = this.#playthrough;
    const queued = this.#table.model.delivery;
    const local = starsOf({
      ...deal,
      moveCount: game.moves.length,
      assisted: queued?.submission.assisted ?? assisted,
    });
    return (this.#news.currentWin ?? queued?.win)?.stars ?? local;
  }

  get #shareText(): string {
    return shareText(this.#table, this.#playthrough, this.#stars, this.#news.currentWin);
  }

  #verdict(): string {
    const words = wordsOf(this.#table);
    const { target } = this.#playthrough.deal;
    if (this.#stars === 1) {
      return this.#table.model.settings.league
        ? leagueWordsOf(this.#table).membership.assisted
        : words.unranked;
    }
    if (target === null) return "";
    return this.#stars === 3 ? words.withinTarget(target) : words.nextStar(target);
  }

  #delivery(): string {
    const { model } = this.#table;
    const words = wordsOf(this.#table);
    if (this.#news.isRemoved) return words.winRemoved;
    const { win, problem } = model.delivery ?? {};
    const isLate = win && !win.date && this.#playthrough.deal.date;
    const sentences = [
      problem === "cap-reached" && words.capReached,
      describeDelivery(words, model),
      isLate && words.tooLate,
    ];
    return sentences.filter(Boolean).join(" ");
  }

  #notes(): string {
    const words = wordsOf(this.#table);
    const { par, target } = this.#playthrough.deal;
    const sentences = [
      par !== null && par !== target && words.parNote(par),
      !this.#table.display.noHints && words.laterGo,
    ];
    return sentences.filter(Boolean).join(" ");
  }

  #renderFigures(): unknown {
    const words = wordsOf(this.#table);
    const { deal, game, stopwatch } = this.#playthrough;
    const win = this.#news.currentWin;
    const figures = [
      [words.moves, game.moves.length],
      [words.target, deal.target],
      [words.score, game.score],
      [words.time, formatTime(stopwatch.elapsed)],
      [words.rank, this.#table.model.settings.league ? null : win?.rank],
      [words.streak, (win && this.#news.player.value?.variants[deal.variant].currentStreak) || null],
    ].filter(([, value]) => value != null);
    return html`<dl class="tiles">${figures.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
  }

  #renderLeague(): unknown {
    const win = this.#news.currentWin;
    const { notCounted } = leagueWordsOf(this.#table).membership;
    return html`<h3 class="league-name"><bdi>${this.#league.title}</bdi></h3>
      ${this.#league.render()}
      ${win && this.#league.ignores(win) ? html`<p class="note">${notCounted}</p>` : nothing}`;
  }

  #renderComparison(): unknown {
    const words = wordsOf(this.#table);
    const win = this.#news.currentWin;
    const board = this.#news.board.value;
    if (!win || !board || !this.#showsStrangers) return nothing;
    return html`${win.betterThan ? html`<p class="verdict">${words.betterThan(win.betterThan)}</p>` : nothing}
      ${renderChart(words, board, win.moveCount)}`;
  }

  #renderActions(): unknown {
    const { model, display, features } = this.#table;
    const words = wordsOf(this.#table);
    const { moves } = this.#playthrough.game;
    const offer = (isOffered: unknown, label: string, run: Action["run"]): unknown =>
      isOffered ? quiet({ label, run }) : nothing;
    return html`<div class="actions">
      ${actionsOf(betterDeals(this.#table)).map(button)}
      ${button({ label: words.share, run: () => this.#share() })}
      ${offer(model.choice.isStandIn, words.localDeal, () => features.dealLocally())}
      ${offer(!model.settings.noPicker, words.anotherDeal, () => features.show("picker"))}
      ${offer(!display.noHints, words.review, () => features.review(moves))}
      ${offer(this.#showsStrangers && model.api, words.leaderboard, () => features.show("leaderboard"))}
      ${offer(true, words.myReplay, () => features.watch(moves))}
      ${offer(!display.noHints && model.api, words.solverReplay, () => this.#watchSolver())}
    </div>`;
  }

  async #share(): Promise<void> {
    this.#isSharing = true;
    this.#table.requestRender();
    await this.#feedback.share(this.#shareText);
  }

  /** Having seen the solver's line is help for any later go at this deal. */
  async #watchSolver(): Promise<void> {
    const { model, overlays, features } = this.#table;
    const words = wordsOf(this.#table);
    const { variant, seed } = this.#playthrough.deal;
    try {
      const { moves } = await clientOf(model).solution(variant, seed, timeLimit());
      if (overlays.panel === this && (await features.watch(parseLog(moves)))) model.actions.markAssisted();
    } catch (error) {
      this.#feedback.show(
        explain(words, error, { "daily-open": words.solverLater, "no-solution": words.solverNone }),
      );
    }
  }
}
