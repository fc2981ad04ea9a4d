import { css } from "./css.js";

/** For wins, plans, searches and replays, none of which comes before the first move. */
export const laterStyles = css`
  .won .spot:not(:focus-visible) {
    opacity: 0;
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
  progress {
    width: 6em;
    accent-color: var(--ink);
  }
  .won + .foot {
    align-self: center;
    max-height: 100%;
  }
  /* Where frame-styles.ts has moved the bars to the side. */
  @container (max-height: 32em) and (min-height: 20em) and (min-aspect-ratio: 3 / 2) {
    .toolbar input {
      flex-basis: 90%;
      order: 1;
    }
  }
`;
