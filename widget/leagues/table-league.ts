import { html, nothing } from "lit";
import type { Win } from "../../client/types.js";
import type { TableContext } from "../controller/context.js";
import { isFinal } from "../device/errors.js";
import { isWaiting } from "../device/wins.js";
import { note } from "../panels/dialog.js";
import { Feedback } from "../panels/feedback.js";
import { NameField } from "../panels/name-field.js";
import { button } from "../view/controls.js";
import { LeagueStandings } from "./standings.js";
import { renderStandings } from "./standings-view.js";
import { explainError, leagueWordsOf } from "./words.js";

type Parts = Pick<TableContext, "model" | "display" | "texts" | "notices" | "requestRender">;

/** A player who is no member this long after their win may have left since, and is not joined again unasked. */
const JUST_WON_MS = 60_000;

/** A league's standings in a panel, and where the table's player stands with it. */
export class TableLeague {
  readonly standings: LeagueStandings;
  readonly #table: Parts;
  readonly #feedback: Feedback;
  readonly #name: NameField;
  #wasNameless = false;
  #id = "";
  /** The league and the secret for which joining was tried last. The feedback is about those. */
  #tried: string | null = null;
  #mayTryAgain = false;

  constructor(table: Parts, period: string, firstRows: number) {
    this.#table = table;
    this.#feedback = new Feedback(table);
    this.#name = new NameField(table, () => this.standings.reload());
    const onChange = (): void => {
      this.#askWhyLeftOut();
      table.requestRender();
    };
    this.standings = new LeagueStandings(onChange, period, firstRows);
  }

  get title(): string {
    return this.standings.loadedLeague?.name ?? leagueWordsOf(this.#table).standings.title;
  }

  follow(league: string): void {
    const { api = "", account, delivery } = this.#table.model;
    this.#id = league;
    this.standings.follow({ api, league, identity: account.identity }, delivery?.win?.id);
  }

  /** In brief, there is no choice of period, and only a member without a name is asked for one. */
  render({ isBrief = false } = {}): unknown {
    const { display, model, texts } = this.#table;
    const you = this.standings.error ? null : this.standings.page.value?.you;
    this.#wasNameless ||= you?.name === null;
    const mayRename = you && model.account.player.source !== "token" && (!isBrief || this.#wasNameless);
    return [
      renderStandings(this.standings, texts, { loginUrl: display.loginUrl, isBrief }),
      this.#tried === this.#attempt ? this.#feedback.render() : nothing,
      this.#renderWayIn(),
      mayRename ? this.#name.render(you.name) : nothing,
    ];
  }

  /** Whether a recorded win has added nothing to a member's stars here, for the kind of deal that it was. */
  ignores({ date, variant }: Win): boolean {
    const { league, page, error } = this.standings;
    if (!league.value || !page.value?.you || error) return false;
    return !date || !league.value.variants.includes(variant);
  }

  async join(): Promise<void> {
    const words = leagueWordsOf(this.#table);
    this.#tried = this.#attempt;
    this.#mayTryAgain = false;
    this.#feedback.show(words.membership.joining);
    try {
      await this.standings.calls.joinLeague(this.#id);
      this.#feedback.show(words.membership.joined);
      this.standings.reload();
    } catch (error) {
      this.#mayTryAgain = !isFinal(error);
      this.#feedback.show(explainError(words, error));
    }
  }

  get #attempt(): string {
    return `${this.#id} ${this.#table.model.account.secret}`;
  }

  get #isOutside(): boolean {
    const { page, error, signInProblem } = this.standings;
    return page.value?.you === null && !error && !signInProblem;
  }

  /** A league that refuses a winner is passed over in silence. Only a request to join gets the reason. */
  #askWhyLeftOut(): void {
    const { win, submission, savedAt = 0 } = this.#table.model.delivery ?? {};
    const hasJustWon = win && submission?.league === this.#id && Date.now() - savedAt < JUST_WON_MS;
    const { page, isGuest } = this.standings;
    const isLeftOut = hasJustWon && this.#isOutside && !isGuest && page.value?.news === win.id;
    if (isLeftOut && this.#tried !== this.#attempt) void this.join();
  }

  #renderWayIn(): unknown {
    const { settings, account, delivery } = this.#table.model;
    const words = leagueWordsOf(this.#table);
    const league = this.standings.league.value;
    if (!league || !this.#isOutside || (this.#tried === this.#attempt && !this.#mayTryAgain)) return nothing;
    if (league.signed) return nothing;
    if (league.removed) return note(words.leagueProblems["member-removed"]);
    if (!league.joining) return note(words.leagueProblems["joining-closed"]);
    // A win that is on its way will join.
    const willJoin = delivery && isWaiting(delivery) && delivery.submission.league === this.#id;
    if (settings.noRecord || willJoin) return nothing;
    if (!account.secret) return note(words.membership.byWinning);
    return html`<div class="actions">${button({ label: words.membership.join, run: () => this.join() })}</div>`;
  }
}
