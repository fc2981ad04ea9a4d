import { css } from "../view/css.js";

/** The results and their details. */
export const resultsStyles = css`
  .summary {
    display: grid;
    grid-template-columns: 100%;
    gap: 12px;
  }
  /* On a phone held sideways, the buttons stand beside the stars. */
  @container (max-height: 30em) and (min-width: 35em) {
    .panel:has(.summary) {
      width: min(44em, 100%);
    }
    .summary {
      grid-template-columns: minmax(0, 4fr) minmax(0, 5fr);
      column-gap: 20px;
    }
    .next-game {
      grid-area: 1 / 2 / 3;
      align-content: center;
    }
  }
  .outcome,
  .next-game {
    display: grid;
    gap: 6px;
    text-align: center;
  }
  .next-game {
    gap: 10px;
  }
  .next-game > .action {
    min-height: 48px;
    padding-block: 6px;
    border-radius: 24px;
    font-size: 1.07em;
  }
  .stars {
    color: var(--muted);
    font-size: 2.7em;
    line-height: 1;
  }
  .stars span {
    display: inline-block;
    margin: 0 2px;
  }
  .stars .earned {
    color: var(--star);
  }
  @media (prefers-reduced-motion: no-preference) {
    .stars .earned {
      animation: earn 0.35s 0.1s backwards ease-out;
    }
    .stars .earned:nth-child(2) {
      animation-delay: 0.25s;
    }
    .stars .earned:nth-child(3) {
      animation-delay: 0.4s;
    }
  }
  @keyframes earn {
    from {
      scale: 0;
    }
    70% {
      scale: 1.25;
    }
  }
  .verdict {
    text-align: center;
    text-wrap: balance;
  }
  .tiles {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-evenly;
    gap: 6px 14px;
    margin: 0;
    padding: 8px 10px;
    border-radius: 12px;
    background: var(--tint);
    text-align: center;
  }
  .tiles dt {
    color: var(--muted);
    font-size: 0.8em;
  }
  .tiles dd {
    margin: 0;
    font-size: clamp(1.07em, 5.5cqw, 1.47em);
    font-weight: 600;
  }
  .histogram {
    display: flex;
    align-items: end;
    gap: 3px;
    height: 44px;
    font-size: 0.8em;
  }
  .histogram i {
    flex: 1;
    min-height: 1px;
    border-radius: 2px 2px 0 0;
    background: var(--muted);
  }
  .histogram .own {
    background: var(--accent);
  }
`;
