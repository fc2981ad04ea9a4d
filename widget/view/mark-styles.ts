import { css } from "./css.js";

/** How cards and places are set off, and the marks of the better move and of the one that was played. */
export const markStyles = css`
  .blocked {
    background: color-mix(in srgb, var(--paper) 87%, #234);
  }
  .wanted {
    background: color-mix(in srgb, var(--paper) 62%, #ffd75e);
  }
  .lifted {
    box-shadow: 0 0 0 1px #000, 0 0 0 3px var(--accent), 0 6px 14px #0006;
  }
  .card.taught,
  .spot.taught::before {
    outline: 2px solid var(--on-felt);
    outline-offset: 1px;
    box-shadow: 0 0 10px 3px var(--on-felt);
  }
  .card.target,
  .spot.target::before {
    outline: 3px dashed var(--accent);
    outline-offset: 1px;
  }
  /* Beside an arrow, dashes mean the move that was played. */
  .felt:has(.better) .card.target,
  .felt:has(.better) .spot.target::before {
    outline-style: solid;
  }
  [data-step]::after {
    content: attr(data-step);
    position: absolute;
    top: -5px;
    left: 50%;
    translate: -50%;
    padding: 0 3px;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: 0 0 0 1px #000;
    font-size: max(10px, var(--width) * 0.2);
    font-weight: 700;
    line-height: 1.15;
  }

  .arrows {
    position: absolute;
    top: 0;
    left: 0;
    overflow: visible;
    pointer-events: none;
  }
  .better,
  .played {
    --mark: var(--accent);
    --on-mark: var(--on-accent);
    fill: none;
    stroke: #000;
    stroke-linejoin: round;
    forced-color-adjust: none;
  }
  .played {
    --mark: #ff8a7a;
    --on-mark: #000;
  }
  .casing {
    stroke-width: 5;
    opacity: 0.75;
  }
  .line {
    stroke: var(--mark);
    stroke-width: 3;
  }
  .played > :is(.casing, .line) {
    stroke-dasharray: 5 5;
  }
  .tip,
  .sign circle {
    fill: var(--mark);
  }
  .sign path {
    stroke: var(--on-mark);
    stroke-width: 2;
  }
  .legend {
    display: flex;
    align-items: center;
    gap: 3px;
    font-size: 0.86em;
  }
  .legend svg {
    width: 1.4em;
    margin-left: 4px;
  }

  @media (forced-colors: active) {
    .card,
    .better {
      --accent: Highlight;
      --on-accent: HighlightText;
    }
  }
`;
