import { css } from "lit";

/** Sizes are in pixels and nothing is inherited, so that the host's styles and root font size have no say. */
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
    position: relative;
    isolation: isolate;
    display: block;
    height: 100%;
    overflow: clip;
    visibility: inherit;
    border-radius: var(--solitaire-radius, 12px);
    background: radial-gradient(120% 90% at 50% 35%, #0000 30%, #0005) var(--felt);
    color: var(--on-felt);
    font: 14px/1.35 var(--solitaire-font, system-ui, sans-serif);
    -webkit-tap-highlight-color: #0000;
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

  /* The frame has a height of its own, and takes the host's instead when that is set. */
  .frame {
    position: relative;
    display: grid;
    grid-template: "heading" 48px "felt" minmax(0, 1fr) "toolbar" 52px / 100%;
    height: 100%;
    contain: size;
    contain-intrinsic-height: max(300px, min(100svh, clamp(600px, 72cqw, 900px)));
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
  }
  .heading,
  .toolbar {
    display: flex;
    align-items: center;
    padding: 0 4px;
    background: #0003;
  }
  .heading {
    grid-area: heading;
    justify-content: space-between;
  }
  .toolbar {
    grid-area: toolbar;
    justify-content: space-evenly;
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
  .title {
    flex: 0 1 260px;
    min-width: 0;
    height: 44px;
    padding: 3px 6px;
    text-align: left;
    white-space: nowrap;
  }
  .title span {
    display: flex;
    align-items: center;
  }
  .title small {
    display: block;
    height: 16px;
    font-size: 12px;
  }
  .title :is(b, small) {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .figures {
    display: flex;
    gap: clamp(8px, 2.6cqw, 26px);
    margin: 0 2cqw 0 0;
    text-align: center;
    font-variant-numeric: tabular-nums;
  }
  dt {
    font-size: 11px;
  }
  dd {
    margin: 0;
    font-size: 15px;
    font-weight: 600;
  }
  .tool {
    display: grid;
    place-items: center;
    place-content: center;
    min-width: 54px;
    height: 44px;
    padding: 0 4px;
    font-size: 11px;
  }
  .action {
    min-height: 40px;
    padding: 0 16px;
    border-radius: 20px;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
    pointer-events: auto;
  }
  .action:focus-visible {
    outline: 2px solid var(--ink);
    outline-offset: 2px;
  }
  @media (hover: hover) {
    :is(.tool[aria-disabled="false"], button.title):hover {
      background: #0003;
    }
  }
  @container (min-width: 620px) {
    .frame {
      grid-template: "heading toolbar" 48px "felt felt" minmax(0, 1fr) / minmax(0, 1fr) auto;
    }
  }

  .felt {
    grid-area: felt;
    position: relative;
    contain: strict;
  }
  .probe,
  .spot,
  .card {
    position: absolute;
    top: 0;
    left: 0;
  }
  .probe:nth-of-type(2) {
    left: 100px;
  }
  .probe:nth-of-type(3) {
    top: 100px;
  }
  .spot,
  .spot::before,
  .card {
    border-radius: calc(var(--width) * 0.08);
  }
  .spot {
    display: grid;
    place-items: center;
    place-content: center;
    font-size: clamp(10px, var(--width) * 0.16, 15px);
    white-space: nowrap;
  }
  .spot::before {
    content: "";
    position: absolute;
    inset: 0;
    width: var(--width);
    height: var(--height);
    background: #0002;
    box-shadow: inset 0 0 0 1px color-mix(in srgb, currentColor 28%, #0000);
  }
  div.spot::before {
    background: color-mix(in srgb, var(--felt) 80%, #000);
  }
  .spot:focus-visible {
    outline-offset: 1px;
    background: #fff2;
  }
  .spot::after,
  .spot small {
    position: absolute;
    inset: auto 0;
    text-align: center;
  }
  .spot::after {
    content: attr(data-pile);
    top: -15px;
    font-size: 10px;
    opacity: 0.85;
  }
  .spot small {
    top: calc(100% + 3px);
    font-size: 12px;
  }
  .spot .icon {
    width: calc(var(--width) * 0.42);
    height: auto;
  }
  .won .spot:not(:focus-visible) {
    opacity: 0;
  }

  .card {
    width: var(--width);
    height: var(--height);
    contain: size layout style;
    background: var(--paper);
    box-shadow: 0 0 0 0.5px #0007, 0 -1px 3px #0004;
    forced-color-adjust: none;
  }
  .card svg {
    display: block;
    width: 100%;
    height: 100%;
  }
  .card svg,
  .card:not([data-in]),
  [data-flying] {
    pointer-events: none;
  }
  .back {
    background: var(--solitaire-back, light-dark(#27437e, #7c2b3a));
    box-shadow: inset 0 0 0 1px #fff9, 0 -1px 2px #0005;
  }
  .buried {
    box-shadow: none;
  }
  .back.buried svg {
    display: none;
  }
  .blocked {
    background: color-mix(in srgb, var(--paper) 87%, #234);
  }
  .wanted {
    background: color-mix(in srgb, var(--paper) 62%, #ffd75e);
  }
  .free {
    cursor: grab;
    touch-action: none;
  }
  .lifted {
    box-shadow: 0 0 0 1px #000, 0 0 0 3px var(--accent), 0 6px 14px #0006;
  }
  [data-flying],
  .dragging .lifted {
    will-change: translate;
  }
  .card.target,
  .spot.target::before {
    outline: 3px dashed var(--accent);
    outline-offset: 1px;
  }

  .notice {
    grid-area: felt;
    position: absolute;
    inset: auto 8px 8px;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 8px 12px;
    width: fit-content;
    max-width: min(640px, 100% - 16px);
    margin: auto;
    padding: 8px 14px;
    border-radius: 14px;
    background: var(--surface);
    color: var(--ink);
    box-shadow: 0 0 0 1px #fff3, 0 4px 20px #0006;
    text-align: center;
    overflow-wrap: anywhere;
    pointer-events: none;
  }
  .alone p {
    flex-basis: 100%;
  }
  .alone,
  .won + .notice {
    top: 8px;
    height: fit-content;
  }
  .heading:not(:has(:focus-visible)) + :not(.won) + .raised {
    grid-area: heading;
    inset: 0 8px auto;
    padding-block: 4px;
    font-size: 13px;
    line-height: 1.1;
    pointer-events: auto;
  }
  p {
    flex: 1 1 170px;
    margin: 0;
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
