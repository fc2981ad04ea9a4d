import { html, nothing } from "lit";
import type { League, Leagues, Settings } from "../../client/types.js";
import type { Panel } from "../controller/overlays.js";
import { timeLimit } from "../device/network.js";
import { dialog, field } from "../panels/dialog.js";
import { Feedback } from "../panels/feedback.js";
import { clientOf, Remote } from "../panels/remote.js";
import { wordsOf } from "../panels/words.js";
import { LeaguePanel, type LeagueParts } from "./league-panel.js";
import { explainError, leagueWordsOf } from "./words.js";

/** The leagues that the player is in or owns, and the way to make one. */
export class MyLeagues implements Panel {
  readonly #table: LeagueParts;
  readonly #mine: Remote<Leagues>;
  readonly #settings: Remote<Settings>;
  readonly #feedback: Feedback;
  #isCreating = false;

  constructor(table: LeagueParts) {
    this.#table = table;
    this.#mine = new Remote(table.requestRender);
    this.#settings = new Remote(table.requestRender);
    this.#settings.follow("settings", () => clientOf(table.model).settings(timeLimit()));
    this.#feedback = new Feedback(table);
  }

  update(): void {
    const { model, display, overlays } = this.#table;
    const { secret } = model.account.player;
    if (display.noLeaderboard) overlays.close();
    else if (secret) this.#mine.follow(secret, () => clientOf(model).myLeagues(timeLimit()));
  }

  render(): unknown {
    const { myLeagues: words, leagueProblems } = leagueWordsOf(this.#table);
    const input = html`<input required autocomplete="off" dir="auto">`;
    const isOff = this.#settings.value?.newLeagues === false;
    const refusal = html`<p>${leagueProblems[isOff ? "leagues-off" : "win-needed"]}</p>`;
    const body = this.#table.model.account.player.secret
      ? html`${this.#mine.render(wordsOf(this.#table), ({ leagues }) => this.#renderList(leagues))}
          ${isOff ? refusal : field(words.newName, input, words.create, (name) => this.#create(name))}
          ${this.#feedback.render()}`
      : refusal;
    return dialog(this.#table, words.title, html`<p class="note">${words.about}</p>${body}`);
  }

  #renderList(leagues: League[]): unknown {
    const words = leagueWordsOf(this.#table).standings;
    const items = leagues.map(
      ({ id, name, members }) => html`<button class="item" @click=${() => this.#open(id)}>
        <bdi class="league-name">${name}</bdi><span class="note league-size">${words.members(members)}</span>
      </button>`,
    );
    return leagues.length > 0 ? html`<div class="items">${items}</div>` : nothing;
  }

  #open(id: string): void {
    const table = this.#table;
    const back = (): void => table.overlays.open({ panel: new MyLeagues(table) });
    table.overlays.open({ panel: new LeaguePanel(table, { id, back }) });
  }

  async #create(name: string): Promise<void> {
    if (this.#isCreating) return;
    const words = leagueWordsOf(this.#table);
    const client = clientOf(this.#table.model);
    this.#isCreating = true;
    this.#feedback.show(words.myLeagues.creating);
    try {
      const { id } = await client.createLeague({ name }, timeLimit());
      // If this fails, the league's panel offers it again, and says why.
      await client.joinLeague(id, timeLimit()).catch(() => {});
      if (this.#table.overlays.panel === this) this.#open(id);
    } catch (error) {
      this.#feedback.show(explainError(words, error));
      // The league may have been made, and only the answer lost.
      void this.#mine.reload();
    }
    this.#isCreating = false;
  }
}
