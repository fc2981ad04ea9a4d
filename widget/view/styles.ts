import { css } from "./css.js";

/** Nothing is inherited and no size is in rem, so that text follows the browser's font size and not the host's. */
export const styles = css`
  :host {
    display: block;
    width: 100%;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
  }

  /* A parent that takes its width from its content finds one here: the table's own, or as much as there is. */
  .sizer {
    display: grid;
    grid-template: 100% / minmax(0, 1fr);
    height: 100%;
  }
  .table {
    all: initial;
    --felt: var(--solitaire-felt, light-dark(#1d7a52, #12302c));
    --on-felt: #fff;
    --accent: var(--solitaire-accent, #f6c851);
    --on-accent: #1b1f2b;
    --paper: var(--solitaire-card, light-dark(#fffdf8, #ece8de));
    --surface: light-dark(#fffdf8, #1d2429);
    --ink: light-dark(#1b1f2b, #f0efe9);
    color-scheme: light dark;
    container-type: inline-size;
    contain-intrinsic-width: 720px;
    box-sizing: border-box;
    position: relative;
    isolation: isolate;
    display: block;
    height: 100%;
    overflow: clip;
    visibility: inherit;
    border-radius: var(--solitaire-radius, 12px);
    background: var(--solitaire-felt-image, radial-gradient(120% 90% at 50% 35%, #0000 30%, #0005)) center / cover var(--felt);
    color: var(--on-felt);
    font: medium/1.35 var(--solitaire-font, system-ui, sans-serif);
    -webkit-tap-highlight-color: #0000;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
    break-inside: avoid;
  }
  .table > * {
    font-size: 0.875em;
  }
  :host(:fullscreen) .table {
    border-radius: 0;
  }
  [data-theme="light"] {
    color-scheme: light;
  }
  [data-theme="dark"] {
    color-scheme: dark;
  }
  /* Black or white, whichever reads better on the host's colours. */
  @supports (color: oklch(from red l c h)) {
    .table {
      --on-felt: oklch(from var(--solitaire-felt, #000) clamp(0, (0.63 - l) * 999, 1) 0 0);
      --on-accent: oklch(from var(--accent) clamp(0, (0.57 - l) * 999, 1) 0 0);
    }
  }

  button {
    padding: 0;
    border: 0;
    border-radius: 8px;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
  }
  :focus-visible {
    outline: 2px solid;
    outline-offset: -2px;
  }
  [aria-disabled="true"] {
    opacity: 0.45;
  }
  .icon {
    flex: none;
    width: 22px;
    height: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .action {
    min-height: max(40px, 2.2em);
    padding: 0 16px;
    border-radius: 20px;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }
  .action:focus-visible {
    outline: 2px solid var(--ink);
    outline-offset: 2px;
  }
  p {
    margin: 0;
  }
  @media (forced-colors: active) {
    .table,
    .action,
    .notice {
      border: 1px solid;
    }
    [aria-disabled="true"] {
      color: GrayText;
      opacity: 1;
    }
  }
  .spoken {
    position: absolute;
    top: 0;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
`;
