import { html } from "lit";
import { RULES } from "../../engine/index.js";
import type { Panel } from "../overlays.js";
import type { Table } from "../table.js";
import { dialog } from "./dialog.js";
import { GUIDES } from "./guide.js";
import { wordsOf } from "./text.js";

export const rules = (table: Table): Panel => ({
  render: () => dialog(table, wordsOf(table).rules, renderRules(table)),
});

const list = (items: string[]): unknown => html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;

function renderRules(table: Table): unknown {
  const { text, variant } = table;
  const words = wordsOf(table);
  const { games, controls, keys } = GUIDES[text.lang];
  const game = games[RULES[variant].game];
  return html`
    <h3>${text.variants[variant]}</h3>${list(game.rules)}
    <h3>${words.tips}</h3>${list(game.tips)}
    <h3>${words.controls}</h3>${list(controls)}
    <h3 id="keys">${words.keys}</h3>
    <table aria-labelledby="keys">
      ${keys.map(([key, action]) => html`<tr><th scope="row">${key}</th><td>${action}</td></tr>`)}
    </table>`;
}
