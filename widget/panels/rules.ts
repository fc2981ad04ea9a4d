import { html } from "lit";
import { RULES } from "../../engine/index.js";
import type { TableContext } from "../controller/context.js";
import type { Panel } from "../controller/overlays.js";
import { dialog } from "./dialog.js";
import { wordsOf } from "./words.js";

type Parts = Pick<TableContext, "model" | "texts" | "overlays">;

export const rules = (table: Parts): Panel => ({
  render: () => dialog(table, wordsOf(table).rules, renderRules(table)),
});

const list = (items: string[]): unknown => html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;

function renderRules(table: Parts): unknown {
  const { variant } = table.model;
  const words = wordsOf(table);
  const game = words.gameGuides[RULES[variant].game];
  return html`
    <h3>${words.variants[variant]}</h3>${list(game.rules)}
    <h3>${words.tips}</h3>${list(game.tips)}
    <h3>${words.controls}</h3>${list(words.controlsGuide)}
    <h3 id="keys">${words.keys}</h3>
    <table aria-labelledby="keys">
      ${words.keysGuide.map(([key, action]) => html`<tr><th scope="row">${key}</th><td>${action}</td></tr>`)}
    </table>`;
}
