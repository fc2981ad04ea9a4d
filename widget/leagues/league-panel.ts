import { html, nothing } from "lit";
import type { League } from "../../client/types.js";
import type { TableContext } from "../controller/context.js";
import type { Panel } from "../controller/overlays.js";
import { dialog, note, quiet } from "../panels/dialog.js";
import { Feedback } from "../panels/feedback.js";
import { button } from "../view/controls.js";
import { renderScoring } from "./standings-view.js";
import { TableLeague } from "./table-league.js";
import { leagueWordsOf } from "./words.js";

/** One of the player's own leagues, as opposed to the host's. */
export interface Chosen {
  id: string;
  /** Goes back to the list. */
  back(): void;
}

const ROWS = 10;

/** The standings of the host's league, or of a chosen one with the means to invite friends to it. */
export class LeaguePanel implements Panel {
  readonly #table: TableContext;
  readonly #chosen?: Chosen;
  readonly #league: TableLeague;
  readonly #feedback: Feedback;

  constructor(table: TableContext, chosen?: Chosen) {
    this.#table = table;
    this.#chosen = chosen;
    this.#league = new TableLeague(table, "week", ROWS);
    this.#feedback = new Feedback(table);
  }

  update(): void {
    const { model, display, overlays } = this.#table;
    const id = this.#chosen?.id ?? model.settings.league;
    if (id && !display.noLeaderboard) this.#league.follow(id);
    else overlays.close();
  }

  render(): unknown {
    const words = leagueWordsOf(this.#table);
    const league = this.#league.standings.loadedLeague;
    const body = html`
      ${league && this.#chosen && !league.signed && league.joining ? this.#renderInvitation(league) : nothing}
      ${this.#league.render()}
      ${league ? renderScoring(words, league) : nothing}
      ${league?.owned && this.#chosen ? this.#renderOwnership(league) : nothing}
      ${this.#chosen ? html`<button class="link" @click=${this.#chosen.back}>${words.myLeagues.all}</button>` : nothing}`;
    return dialog(this.#table, this.#league.title, body);
  }

  #addressOf({ id }: League): string {
    return `${this.#table.model.api}/leagues/${id}`;
  }

  #renderInvitation(league: League): unknown {
    const words = leagueWordsOf(this.#table).myLeagues;
    const link = this.#addressOf(league);
    const run = (): unknown => this.#feedback.share(`${words.invitation(league.name)} ${link}`);
    return html`<div role="group" aria-label=${words.link}><code class="secret" translate="no">${link}</code></div>
      <div class="actions">${button({ label: words.invite, run })}</div>
      ${this.#feedback.render()}`;
  }

  #renderOwnership(league: League): unknown {
    const words = leagueWordsOf(this.#table).myLeagues;
    return html`${note(words.keepSecret)}
      <div class="actions">${quiet({ label: words.showSecret, run: () => this.#table.features.show("player") })}</div>
      <a class="league-link" href="${this.#addressOf(league)}/manage" target="_blank" rel="noreferrer">${words.manage}</a>`;
  }
}
