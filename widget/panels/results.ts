import { html, nothing } from "lit";
import { isOpen } from "../../engine/calendar.js";
import { starsOf } from "../../engine/stars.js";
import { describeDelivery } from "../commentary/delivery.js";
import type { TableContext } from "../controller/context.js";
import type { Panel } from "../controller/overlays.js";
import { formatTime } from "../controller/wording.js";
import { Remote } from "../device/remote.js";
import { TableLeague } from "../leagues/table-league.js";
import { leagueWordsOf } from "../leagues/words.js";
import type { Playthrough } from "../model/playthrough.js";
import { button } from "../view/controls.js";
import { monthOf } from "./calendar.js";
import { timeUntilMidnight } from "./day.js";
import { dialog, note, quiet, tiles } from "./dialog.js";
import { Feedback } from "./feedback.js";
import { LookBack } from "./look-back.js";
import { onward, streakOnDevice } from "./onward.js";
import { shareText } from "./share.js";
import { WinNews } from "./win-news.js";
import { wordsOf } from "./words.js";

/** The results have room for the first few of a league, beside the player's own row. */
const LEAGUE_ROWS = 3;
const MINUTE_MS = 60_000;

/** After a win: its stars, the streak, and the way to the next game. */
export class Results implements Panel {
  readonly isAboutGame = true;
  readonly #table: TableContext;
  readonly #news: WinNews;
  /** Dailies that were won on other devices are no next game. */
  readonly #wonElsewhere: Remote<void>;
  readonly #feedback: Feedback;
  readonly #league: TableLeague;
  #isSharing = false;

  constructor(table: TableContext) {
    this.#table = table;
    this.#news = new WinNews(table);
    this.#wonElsewhere = new Remote(table.requestRender);
    this.#feedback = new Feedback(table);
    // Yesterday's daily counts too, on yesterday's standings.
    const { date } = this.#playthrough.deal;
    this.#league = new TableLeague(table, date && isOpen(date, Date.now()) ? date : "day", LEAGUE_ROWS);
    this.#keepTime();
  }

  update(): void {
    const { account, delivery } = this.#table.model;
    const month = monthOf(account.store.clock.today());
    this.#news.update();
    if (delivery?.win) this.#wonElsewhere.follow(`${account.secret}`, () => account.refreshStars(month));
    if (this.#leagueId) this.#league.follow(this.#leagueId);
  }

  render(): unknown {
    const { features, display, model } = this.#table;
    const words = wordsOf(this.#table);
    const { game, stopwatch } = this.#playthrough;
    const stars = this.#stars;
    const hasBoard = model.api && !display.noLeaderboard && !model.settings.league;
    const body = html`
      <div class="summary">
        <div class="outcome">
          <div class="stars" role="img" aria-label=${words.stars(stars)}>
            ${[1, 2, 3].map((nth) => html`<span class=${nth <= stars ? "earned" : nothing}>${nth <= stars ? "★" : "☆"}</span>`)}
          </div>
          <p class="verdict" .textContent=${this.#verdict()}></p>
          ${note(this.#problems())}
        </div>
        ${tiles([
          [words.moves, game.moves.length],
          [words.time, model.preferences.hideClock ? null : formatTime(stopwatch.elapsed)],
          [words.streak, this.#streak || null],
        ])}
        ${this.#renderActions()}
      </div>
      ${this.#isSharing ? html`<textarea readonly rows="5" aria-label=${words.shareText} .value=${this.#shareText}></textarea>` : nothing}
      ${this.#feedback.render()}
      <slot name="results"></slot>
      ${this.#leagueId ? this.#renderLeague() : nothing}
      <button class="link" @click=${() => features.show("details")}>${hasBoard ? words.rankAndFigures : words.moreFigures}</button>`;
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

  /** As it was won, whatever help has been taken since. */
  get #stars(): number {
    const { deal, game, isAided } = this.#playthrough;
    const { delivery } = this.#table.model;
    const assisted = delivery?.submission.assisted ?? isAided;
    return (
      (this.#news.currentWin ?? delivery?.win)?.stars ??
      starsOf({ ...deal, moveCount: game.moves.length, assisted })
    );
  }

  get #streak(): number {
    return this.#news.player.value?.currentStreak ?? streakOnDevice(this.#table.model.account);
  }

  get #shareText(): string {
    return shareText(this.#table, this.#playthrough, this.#stars, this.#news.currentWin);
  }

  /** The time until tomorrow's deals counts down while the panel is open. */
  #keepTime(): void {
    setTimeout(
      () => {
        if (this.#table.overlays.panel !== this) return;
        this.#table.requestRender();
        this.#keepTime();
      },
      MINUTE_MS - (Date.now() % MINUTE_MS),
    );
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

  /** Empty if all is well with the win. */
  #problems(): string {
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

  #renderActions(): unknown {
    const table = this.#table;
    const { display, features, moves, overlays, texts } = table;
    const words = wordsOf(table);
    const { action, isDayDone } = onward(table);
    const tryAgain = (): void => {
      overlays.close();
      moves.restart();
    };
    const lookBack = display.noHints
      ? { label: words.myReplay, run: () => features.watch(this.#playthrough.game.moves) }
      : { label: words.review, run: () => overlays.open({ panel: new LookBack(table, this.#playthrough) }) };
    return html`<div class="next-game">
      ${action ? button(action) : nothing}
      ${note(isDayDone && words.tomorrow(timeUntilMidnight(new Date(), texts.language)))}
      <div class="actions">
        ${this.#stars < 3 ? quiet({ label: words.playAgain, run: tryAgain }) : nothing}
        ${(action ? quiet : button)({ label: words.share, run: () => this.#share() })}
        ${quiet(lookBack)}
      </div>
      ${note(this.#stars < 3 && this.#playthrough.assisted && words.stillAssisted)}
    </div>`;
  }

  #renderLeague(): unknown {
    const win = this.#news.currentWin;
    const { notCounted } = leagueWordsOf(this.#table).membership;
    return html`<h3 class="league-name"><bdi .textContent=${this.#league.title}></bdi></h3>
      ${this.#league.render({ isBrief: true })}
      ${note(win && this.#league.ignores(win) && notCounted)}`;
  }

  async #share(): Promise<void> {
    this.#isSharing = true;
    this.#table.requestRender();
    if (await this.#feedback.share(this.#shareText)) this.#table.shared();
  }
}
