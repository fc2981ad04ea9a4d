import { html, nothing } from "lit";
import { ApiError, type Client, createClient, type Player, type Win } from "../../client/index.js";
import { parseLog } from "../../engine/index.js";
import type { Panel } from "../overlays.js";
import { formatTime, timeZone } from "../state/clock.js";
import { timeLimit } from "../state/request.js";
import type { Session } from "../state/session.js";
import type { Table } from "../table.js";
import { button } from "../view/controls.js";
import { dialog, Feedback, field, quiet } from "./dialog.js";
import { Standings } from "./leaderboard.js";
import { shareText } from "./share.js";
import { wordsOf } from "./text.js";

/** Rank and name are as of now, so an answer older than this is asked for again. */
const FRESH_MS = 60_000;

/** After a win: the server's word on it, and what there is to do next. */
export class Results implements Panel {
  private readonly session: Session;
  private readonly standings: Standings;
  private readonly feedback: Feedback;
  private win: Win | null = null;
  private player: Player | null = null;
  private isSharing = false;

  constructor(private readonly table: Table) {
    this.session = table.session as Session;
    this.standings = new Standings(table);
    this.feedback = new Feedback(table);
  }

  render(): unknown {
    const { table } = this;
    const words = wordsOf(table);
    const { deal, game } = this.session;
    this.followParcel();
    const body = html`
      ${this.renderFigures()}
      <p class="verdict">${deal.par === null ? "" : html`<b>${words.againstPar(game.moves.length - deal.par)}</b> `}${this.delivery()}</p>
      ${this.renderActions()}
      ${this.isSharing ? html`<textarea readonly rows="4" aria-label=${words.shareText} .value=${shareText(table, this.session)}></textarea>` : nothing}
      ${this.feedback.render()}
      ${this.win ? this.renderName(this.win) : nothing}
      ${this.win && !table.host.noLeaderboard ? html`<h3>${words.leaderboard}</h3>${this.standings.render()}` : nothing}`;
    return dialog(table, words.youWon, body);
  }

  private get client(): Client {
    const { dealer, recorder } = this.table;
    return createClient(dealer.api ?? "", { player: recorder.parcel?.player });
  }

  /** The server's answer may come at any time, and the rest of the news depends on it. */
  private followParcel(): void {
    const win = this.table.recorder.parcel?.win;
    if (!win || this.win) return;
    this.win = win;
    void this.standings.load();
    void this.loadNews(win).catch(() => {});
  }

  /** Streak, name and a fresh rank are extras: if they fail to come, the confirmation stands without them. */
  private async loadNews(win: Win): Promise<void> {
    const isStale = Date.now() - Date.parse(win.recordedAt) > FRESH_MS;
    this.player = await this.client.me({ ...timeLimit(), tz: timeZone() });
    this.table.changed();
    if (isStale) this.win = await this.client.win(win.id, timeLimit());
    this.table.changed();
  }

  private delivery(): string {
    const { text, recorder, loader } = this.table;
    const words = wordsOf(this.table);
    const { parcel } = recorder;
    if (!parcel) return words.notSent;
    if (parcel.win) return parcel.win.assisted ? `${text.recorded} ${words.unranked}` : text.recorded;
    if (parcel.refusal) return `${words.refused} ${parcel.refusal}`;
    return parcel.delayed || !loader.loaded.courier ? text.kept : words.sending;
  }

  private renderFigures(): unknown {
    const { text } = this.table;
    const words = wordsOf(this.table);
    const { deal, game, clock } = this.session;
    const figures = [
      [text.moves, game.moves.length],
      [text.par, deal.par],
      [text.score, game.score],
      [text.time, formatTime(clock.elapsed)],
      [words.rank, this.win?.rank],
      [words.streak, this.player?.variants[deal.variant].currentStreak || null],
    ].filter(([, value]) => value != null);
    return html`<dl class="tiles">${figures.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
  }

  private renderActions(): unknown {
    const { host, dealer, overlays } = this.table;
    const words = wordsOf(this.table);
    return html`<div class="actions">
      ${dealer.newDaily().map(button)}
      ${button({ label: words.share, run: () => this.share() })}
      ${host.noPicker ? nothing : quiet({ label: words.anotherDeal, run: () => overlays.show("picker") })}
      ${quiet({ label: words.myReplay, run: () => overlays.watch(this.session.game.moves) })}
      ${host.noHints || !dealer.api ? nothing : quiet({ label: words.solverReplay, run: () => this.watchSolver() })}
    </div>`;
  }

  private renderName(win: Win): unknown {
    const words = wordsOf(this.table);
    const name = (this.player ?? win).name ?? "";
    const input = html`<input autocomplete="nickname" dir="auto" value=${name}>`;
    return field(words.name, input, words.save, (value) => this.rename(value));
  }

  private async rename(name: string): Promise<void> {
    const words = wordsOf(this.table);
    try {
      this.player = await this.client.rename(name || null, { ...timeLimit(), tz: timeZone() });
      this.feedback.show(words.saved);
      await this.standings.load();
    } catch (error) {
      const isRefused = error instanceof ApiError && ["invalid-name", "name-removed"].includes(error.code);
      this.feedback.show(isRefused ? words.badName : this.table.text.unreachable);
    }
  }

  private async share(): Promise<void> {
    const text = shareText(this.table, this.session);
    this.isSharing = true;
    this.table.changed();
    const prefersSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
    // If the sheet is closed or forbidden, the text is still there to copy.
    if (prefersSheet) await navigator.share({ text }).catch(() => {});
    else await this.feedback.copy(text);
  }

  /** Having seen the solver's line is help for any later go at this deal. */
  private async watchSolver(): Promise<void> {
    const { table, session } = this;
    const words = wordsOf(table);
    try {
      const { moves } = await this.client.solution(session.deal.variant, session.deal.seed, timeLimit());
      if (table.overlays.panel !== this) return;
      session.assisted = true;
      table.save();
      await table.overlays.watch(parseLog(moves));
    } catch (error) {
      const known: Record<string, string> = {
        "daily-open": words.solverLater,
        "no-solution": words.solverNone,
      };
      this.feedback.show((error instanceof ApiError && known[error.code]) || table.text.unreachable);
    }
  }
}
