import { css } from "../view/css.js";

/** As in the table, nothing is inherited, and text follows the browser's font size and not the host's. */
export const styles = css`
  :host {
    display: block;
  }
  :host([hidden]) {
    display: none;
  }
  .box {
    all: initial;
    --accent: var(--solitaire-accent, #f6c851);
    --surface: light-dark(#fffdf8, #1d2429);
    --ink: light-dark(#1b1f2b, #f0efe9);
    --line: color-mix(in srgb, var(--ink) 16%, var(--surface));
    --tint: color-mix(in srgb, var(--ink) 6%, var(--surface));
    --muted: color-mix(in srgb, var(--ink) 72%, var(--surface));
    color-scheme: light dark;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    padding: 14px;
    visibility: inherit;
    border: 1px solid var(--line);
    border-radius: var(--solitaire-radius, 12px);
    background: var(--surface);
    color: var(--ink);
    font: medium/1.35 var(--solitaire-font, system-ui, sans-serif);
  }
  [data-theme="light"] {
    color-scheme: light;
  }
  [data-theme="dark"] {
    color-scheme: dark;
  }
  .league-name {
    margin: 0;
    font-size: 1.125em;
    font-weight: 700;
  }
  :focus-visible {
    outline: 2px solid;
    outline-offset: -2px;
  }
`;
