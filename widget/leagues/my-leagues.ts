import { html, nothing } from "lit";
import type { League, Leagues, Settings } from "../../client/types.js";
import { GAMES, type Variant, variantsOf } from "../../engine/index.js";
import type { TableContext } from "../controller/context.js";
import type { Panel } from "../controller/overlays.js";
import { Remote } from "../device/remote.js";
import { newSecret } from "../device/secrets.js";
import { dialog, field, note, renderRemote } from "../panels/dialog.js";
import { Feedback } from "../panels/feedback.js";
import { wordsOf } from "../panels/words.js";
import { LeaguePanel } from "./league-panel.js";
import { explainError, leagueWordsOf } from "./words.js";

/** The leagues that the player is in or owns, and the way to make one. */
export class MyLeagues implements Panel {
  readonly #table: TableContext;
  readonly #mine: Remote<Leagues>;
  readonly #settings: Remote<Settings>;
  readonly #feedback: Feedback;
  readonly #leftOut = new Set<Variant>();
  /** If only an answer is lost, the server knows the next attempt by this, and makes no second league. */
  readonly #requestId = newSecret();
  #isCreating = false;

  constructor(table: TableContext) {
    this.#table = table;
    this.#mine = new Remote(table.requestRender);
    this.#settings = new Remote(table.requestRender);
    this.#settings.follow("settings", () => table.model.account.client.settings());
    this.#feedback = new Feedback(table);
    void table.model.loadVariants();
  }

  update(): void {
    const { model, display, overlays } = this.#table;
    const { secret, client } = model.account;
    if (display.noLeaderboard) overlays.close();
    else if (secret) this.#mine.follow(secret, () => client.myLeagues());
  }

  render(): unknown {
    const table = this.#table;
    const { myLeagues: words, leagueProblems } = leagueWordsOf(table);
    const list = ({ leagues }: Leagues): unknown => this.#renderList(leagues);
    const body = html`${note(words.about)}
      ${table.model.account.secret ? renderRemote(wordsOf(table), this.#mine, list) : nothing}
      ${this.#settings.value?.newLeagues === false ? html`<p>${leagueProblems["leagues-off"]}</p>` : this.#renderForm()}
      ${this.#feedback.render()}`;
    return dialog(table, words.title, body, () => table.features.show("menu"));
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

  #renderForm(): unknown {
    const { myLeagues: words, games, options, variants: names } = leagueWordsOf(this.#table);
    const box = (variant: Variant): unknown => {
      const change = (): unknown => this.#leftOut.delete(variant) || this.#leftOut.add(variant);
      return html`<label>
        <input type="checkbox" aria-label=${names[variant]} .checked=${!this.#leftOut.has(variant)} @change=${change}>
        ${options[variant]}
      </label>`;
    };
    const rows = GAMES.map((game) => {
      const offered = variantsOf(game).filter((variant) => this.#table.model.variants.includes(variant));
      return offered.length > 0
        ? html`<div><b>${games[game]}</b><span>${offered.map(box)}</span></div>`
        : nothing;
    });
    const input = html`<input required autocomplete="off" dir="auto">`;
    return html`<h3 id="league-games">${words.games}</h3>
      <div class="league-games" role="group" aria-labelledby="league-games">${rows}</div>
      ${field(words.newName, input, words.create, (name) => this.#create(name))}`;
  }

  #open(id: string): void {
    const table = this.#table;
    const back = (): void => table.overlays.open({ panel: new MyLeagues(table) });
    table.overlays.open({ panel: new LeaguePanel(table, { id, back }) });
  }

  async #create(name: string): Promise<void> {
    const { model, overlays } = this.#table;
    const words = leagueWordsOf(this.#table);
    const variants = model.variants.filter((variant) => !this.#leftOut.has(variant));
    if (this.#isCreating) return;
    if (variants.length === 0) return this.#feedback.show(words.myLeagues.noGame);
    this.#isCreating = true;
    this.#feedback.show(words.myLeagues.creating);
    model.account.makeSecret();
    const { client } = model.account;
    try {
      const { id } = await client.createLeague({ name, variants, requestId: this.#requestId });
      // If this fails, the league's panel offers it again, and says why.
      await client.joinLeague(id).catch(() => {});
      if (overlays.panel === this) this.#open(id);
    } catch (error) {
      this.#feedback.show(explainError(words, error));
      // The league may have been made, and only the answer lost.
      this.update();
      void this.#mine.reload();
    }
    this.#isCreating = false;
  }
}
