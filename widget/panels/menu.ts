import { html, nothing } from "lit";
import { offers } from "../commentary/offers.js";
import type { TableContext } from "../controller/context.js";
import type { Panel } from "../controller/overlays.js";
import { LeaguePanel } from "../leagues/league-panel.js";
import { MyLeagues } from "../leagues/my-leagues.js";
import { leagueWordsOf } from "../leagues/words.js";
import { dialog, item, note } from "./dialog.js";
import { wordsOf } from "./words.js";

export const menu = (table: TableContext): Panel => ({
  render: () =>
    dialog(table, table.texts.text.menu, [renderOffers(table), renderPanels(table), renderHelp(table)]),
});

/** Whatever a notice has offered stays here after the notice has gone. */
function renderOffers(table: TableContext): unknown {
  return offers(table).map(({ message, actions = [] }) => {
    const items = actions.map(({ label, run }) =>
      item(true, label, () => {
        table.overlays.close();
        run();
      }),
    );
    return html`${note(message)}<div class="items">${items}</div>`;
  });
}

function renderPanels(table: TableContext): unknown {
  const { model, display, features } = table;
  const words = wordsOf(table);
  const isOwnPlayer = ["guest", "entered"].includes(model.account.player.source);
  return html`<div class="items">
    ${item(model.current?.game.result === "won", words.results, () => features.show("results"))}
    ${item(!model.settings.noPicker, words.choose, () => features.show("picker"))}
    ${item(true, words.rules, () => features.show("rules"))}
    ${item(true, words.settings, () => features.show("settings"))}
    ${model.api && !display.noLeaderboard ? renderCompany(table, isOwnPlayer) : nothing}
    ${item(model.api && isOwnPlayer, words.player, () => features.show("player"))}
  </div>`;
}

/** The host's league takes the place of strangers, and of the visitor's own leagues. */
function renderCompany(table: TableContext, isOwnPlayer: boolean): unknown {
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

/** Each of these asks before it costs a star. */
function renderHelp(table: TableContext): unknown {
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
    ${note(words.helpNote)}`;
}
