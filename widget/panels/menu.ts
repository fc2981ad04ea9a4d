import { html, nothing } from "lit";
import type { Panel } from "../overlays.js";
import type { Preferences, Table } from "../table.js";
import { dialog } from "./dialog.js";
import { wordsOf } from "./text.js";

export const menu = (table: Table): Panel => ({
  render: () => dialog(table, table.text.menu, renderMenu(table)),
});

function renderMenu(table: Table): unknown {
  const { host, overlays, session, dealer, text } = table;
  const words = wordsOf(table);
  const canAsk = !host.noHints && session && session.game.result !== "won";
  const item = (isShown: unknown, label: string, run: () => unknown): unknown =>
    isShown ? html`<button class="item" @click=${run}>${label}</button>` : nothing;
  return html`
    <div class="items">
      ${item(!host.noPicker, text.choose, () => overlays.show("picker"))}
      ${item(true, words.rules, () => overlays.show("rules"))}
      ${item(!host.noLeaderboard && session && dealer.api, words.leaderboard, () => overlays.show("leaderboard"))}
      ${item(dealer.api && !table.recorder.hostPlayer, words.player, () => overlays.show("player"))}
    </div>
    <div class="items">${toggle(table, "fourColour")}${toggle(table, "tapSelects")}</div>
    ${
      canAsk
        ? html`<div class="items">
            ${item(true, words.canWin, () => overlays.ask("can-win"))}
            ${item(session.game.moves.length, words.takeMeBack, () => overlays.ask("take-back"))}
          </div>
          <p class="note">${words.helpNote}</p>`
        : nothing
    }`;
}

function toggle(table: Table, name: keyof Preferences): unknown {
  const change = (event: Event): void => {
    table.preferences = { ...table.preferences, [name]: (event.target as HTMLInputElement).checked };
    table.store.write("preferences", table.preferences);
    table.changed();
  };
  return html`<label class="item">
    ${wordsOf(table)[name]}<input type="checkbox" .checked=${table.preferences[name]} @change=${change}>
  </label>`;
}
