import { css } from "./css.js";

/** The cards and their spots. */
export const feltStyles = css`
  .felt {
    grid-area: felt;
    position: relative;
    contain: strict;
    container-type: size;
  }
  .probe,
  .spot,
  .card {
    position: absolute;
    top: 0;
    left: 0;
  }
  .probe {
    height: 1.15em;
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
    font-size: min(var(--width) * 0.23, max(0.72em, var(--width) * 0.16), 1.1em);
    white-space: nowrap;
  }
  .spot::before {
    content: "";
    position: absolute;
    inset: 0;
    width: var(--width);
    height: var(--height);
    background: #0002;
    box-shadow: inset 0 0 0 1px color-mix(in srgb, currentColor 28%, #0000), 0 0 0 3px var(--rim, #0000);
  }
  /* Rims tell full cells and foundations from a column, and from each other. */
  .spot[part="cell"] {
    --rim: #0005;
  }
  button.spot[part="foundation"] {
    --rim: color-mix(in srgb, var(--accent) 45%, #0000);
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
    bottom: calc(100% + 1px);
    font-size: calc(var(--line) * 0.63);
    opacity: 0.85;
    /* Or Chromium gives the pile's button a finger that is on the first card and brushes this number. */
    pointer-events: none;
  }
  .spot span:empty {
    display: none;
  }
  .spot small {
    top: calc(100% + 3px);
    font-size: min(var(--line) * 0.75, var(--width) * 0.3);
  }
  .spot .suit {
    fill: currentColor;
    opacity: 0.4;
  }
  .spot :is(.icon, .suit) {
    width: calc(var(--width) * 0.42);
    height: auto;
  }

  .card {
    width: var(--width);
    height: var(--height);
    contain: size layout style;
    background: var(--paper);
    box-shadow: 0 0 0 0.5px #0007, 0 -1px 3px #0004;
    forced-color-adjust: none;
    /* A sideways swipe must not take the browser back a page. */
    touch-action: pan-y pinch-zoom;
  }
  .card > * {
    display: block;
    width: 100%;
    height: 100%;
  }
  .card > *,
  .card:not([data-in]),
  [data-flying] {
    pointer-events: none;
  }
  .back {
    background: var(--solitaire-back, light-dark(#27437e, #7c2b3a));
    box-shadow: 0 -1px 2px #0005;
  }
  /* Ours is a web, drawn without an image, which a host's CSP might forbid. */
  [part="back"] {
    --thread: #0000 calc(50% - 0.5px), #fff5 0 calc(50% + 0.5px), #0000 0;
    --mesh: calc(var(--width) / 7);
    --web:
      radial-gradient(circle, #f0d28c 9%, #0000 10.5%),
      repeating-radial-gradient(circle, #0000 0 calc(var(--mesh) - 1.4px), #fff6, #0000 var(--mesh)),
      linear-gradient(var(--thread)),
      linear-gradient(45deg, var(--thread)),
      linear-gradient(90deg, var(--thread)),
      linear-gradient(135deg, var(--thread));
    border-radius: inherit;
    background-image: var(--solitaire-back-image, var(--web));
    background-position: center;
    background-size: cover;
    box-shadow: inset 0 0 0 1px #fff9;
  }
  .buried {
    box-shadow: none;
  }
  .back.buried > * {
    display: none;
  }
  .free {
    cursor: grab;
    touch-action: none;
  }
  [data-flying],
  .dragging .lifted {
    will-change: translate;
  }
  .won .spot:not(:focus-visible) {
    opacity: 0;
  }

  @media (forced-colors: active) {
    .spot::before {
      border: 1px solid;
    }
  }
  /* No script runs between the screen's layout and the paper's. tan(atan2(a, b)) is a / b for lengths. */
  @media print {
    .layer {
      transform-origin: 0 0;
      scale: min(tan(atan2(100cqw, var(--across))), tan(atan2(100cqh, var(--down))));
    }
  }
`;
