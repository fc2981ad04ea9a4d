import { html } from "lit";
import type { TableContext } from "../controller/context.js";
import type { Panel } from "../controller/overlays.js";
import type { Preferences } from "../device/preferences.js";
import { dialog } from "./dialog.js";
import { wordsOf } from "./words.js";

/** How one plays, and then how it looks and sounds. */
const GROUPS: (keyof Preferences)[][] = [
  ["safeCards", "tapSelects", "rightHanded"],
  ["largeRanks", "fourColour", "hideClock", "sounds"],
];

export function settings(table: TableContext): Panel {
  const { model, features } = table;
  const toggle = (name: keyof Preferences): unknown => {
    const change = ({ target }: Event): void =>
      model.setPreference(name, (target as HTMLInputElement).checked);
    return html`<label class="item">
      ${wordsOf(table)[name]}<input type="checkbox" .checked=${model.preferences[name]} @change=${change}>
    </label>`;
  };
  const groups = (): unknown => GROUPS.map((names) => html`<div class="items">${names.map(toggle)}</div>`);
  return { render: () => dialog(table, wordsOf(table).settings, groups(), () => features.show("menu")) };
}
