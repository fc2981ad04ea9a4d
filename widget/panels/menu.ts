import { html, nothing } from "lit";
import { actionsOf, betterDeals, otherGames } from "../commentary/offers.js";
import type { TableContext } from "../controller/context.js";
import type { Panel } from "../controller/overlays.js";
import { PREFERENCES_KEY, type Preferences } from "../device/preferences.js";
import { LeaguePanel } from "../leagues/league-panel.js";
import { MyLeagues } from "../leagues/my-leagues.js";
import { leagueWordsOf } from "../leagues/words.js";
import { dialog } from "./dialog.js";
import { wordsOf } from "./words.js";

type Parts = Omit<TableContext, "moves" | "addStyles">;

export const menu = (table: Parts): Panel => ({
  render: () =>
    dialog(table, table.texts.text.menu, [
      renderOffers(table),
      renderPanels(table),
      html`<div class="items">${toggle(table, "fourColour")}${toggle(table, "tapSelects")}</div>`,
      renderHelp(table),
    ]),
});

const item = (isShown: unknown, label: string, run: () => unknown): unknown =>
  isShown ? html`<button class="item" @click=${run}>${label}</button>` : nothing;

/** Whatever a notice has offered stays here after the notice has gone. */
function renderOffers(table: Parts): unknown {
  return [...betterDeals(table), ...otherGames(table)].map((offer) => {
    const items = actionsOf([offer]).map(({ label, run }) =>
      item(true, label, () => {
        table.overlays.close();
        run();
      }),
    );
    return html`<p class="note">${offer.message}</p><div class="items">${items}</div>`;
  });
}

function renderPanels(table: Parts): unknown {
  const { model, display, features } = table;
  const words = wordsOf(table);
  const isOwnPlayer = ["guest", "entered"].includes(model.account.player.source);
  return html`<div class="items">
    ${item(model.current?.game.result === "won", words.results, () => features.show("results"))}
    ${item(!model.settings.noPicker, words.choose, () => features.show("picker"))}
    ${item(true, words.rules, () => features.show("rules"))}
    ${model.api && !display.noLeaderboard ? renderCompany(table, isOwnPlayer) : nothing}
    ${item(model.api && isOwnPlayer, words.player, () => features.show("player"))}
  </div>`;
}

/** The host's league takes the place of strangers, and of the visitor's own leagues. */
function renderCompany(table: Parts, isOwnPlayer: boolean): unknown {
  const { model, overlays, features } = table;
  const { standings, myLeagues } = leagueWordsOf(table);
  if (model.settings.league) {
    return item(true, standings.title, () => overlays.open({ panel: new LeaguePanel(table) }));
  }
  const hasOwnLeagues = isOwnPlayer && !model.settings.noRecord;
  return [
    item(model.current, wordsOf(table).leaderboard, () => features.show("leaderboard")),
    item(hasOwnLeagues, myLeagues.title, () => overlays.open({ panel: new MyLeagues(table) })),
  ];
}

function renderHelp(table: Parts): unknown {
  const { model, display, features } = table;
  const words = wordsOf(table);
  const game = model.current?.game;
  if (display.noHints || !game || game.result === "won") return nothing;
  const hasMoves = game.moves.length > 0;
  return html`<div class="items">
      ${item(true, words.canWin, () => features.ask("can-win"))}
      ${item(hasMoves, words.takeMeBack, () => features.ask("take-back"))}
      ${item(hasMoves, game.loss ? words.review : words.giveUp, () => features.review(game.moves))}
    </div>
    <p class="note">${words.helpNote}</p>`;
}

function toggle(table: Parts, name: keyof Preferences): unknown {
  const { model } = table;
  const change = (event: Event): void => {
    model.account.store.write(PREFERENCES_KEY, {
      ...model.preferences,
      [name]: (event.target as HTMLInputElement).checked,
    });
    model.sync();
  };
  return html`<label class="item">
    ${wordsOf(table)[name]}<input type="checkbox" .checked=${model.preferences[name]} @change=${change}>
  </label>`;
}
