import { css } from "../view/css.js";

/** The standings. Whatever surrounds them sets the colours. */
export const leagueStyles = css`
  .league {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
  }
  .league button {
    min-height: 40px;
    padding: 0 8px;
    border: 1px solid #0000;
    border-radius: 10px;
    background: none;
    color: inherit;
    font: inherit;
    font-size: 0.93em;
    font-weight: 600;
    cursor: pointer;
  }
  .league .league-button {
    border-color: var(--line);
    background: var(--tint);
  }
  .league-kinds {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    border-radius: 10px;
    background: var(--tint);
  }
  .league [aria-pressed="true"] {
    border-color: var(--muted);
    background: var(--surface);
    text-decoration: underline 2px var(--accent);
    text-underline-offset: 6px;
  }
  .league-steps {
    display: grid;
    grid-template-columns: 44px 1fr 44px;
    align-items: center;
    font-size: 0.93em;
    text-align: center;
  }
  .league .league-steps button {
    font-size: 1.47em;
  }
  .league [aria-disabled="true"] {
    opacity: 0.35;
    cursor: default;
  }
  .league table {
    border-collapse: collapse;
    color: inherit;
    font: inherit;
    font-size: 0.93em;
    font-variant-numeric: tabular-nums;
  }
  .league :is(th, td) {
    padding: 6px;
    border-bottom: 1px solid var(--line);
    font-weight: inherit;
    text-align: right;
  }
  .league thead th {
    color: var(--muted);
    font-size: 0.8em;
  }
  .league tr > :nth-child(-n + 2) {
    text-align: left;
  }
  .league tbody th {
    width: 100%;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  .league td:last-child,
  .league .own {
    font-weight: 600;
  }
  .league .own {
    background: color-mix(in srgb, var(--accent) 22%, var(--surface));
  }
  .league small {
    font-weight: 400;
    white-space: nowrap;
  }
  .league-note,
  .league-problem {
    margin: 0;
  }
  .league-note {
    color: var(--muted);
    font-size: 0.87em;
  }
  .league-problem {
    padding: 8px 12px;
    border-left: 3px solid var(--accent);
    background: var(--tint);
  }
  .league-invitation {
    display: grid;
    justify-items: center;
    gap: 10px;
    padding: 14px;
    border-radius: 12px;
    background: color-mix(in srgb, var(--accent) 16%, var(--surface));
    text-align: center;
  }
  .league-invitation p {
    margin: 0;
  }
  .league-invitation a {
    padding: 10px 22px;
    border: 1px solid #0000;
    border-radius: 22px;
    background: var(--ink);
    color: var(--surface);
    font-weight: 600;
    text-decoration: none;
  }
  .league-invitation a:focus-visible {
    outline: 2px solid var(--ink);
    outline-offset: 2px;
  }
  .league-games > div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 10px;
    border-bottom: 1px solid var(--line);
  }
  .league-games span {
    display: flex;
    flex-wrap: wrap;
    gap: inherit;
  }
  .league-games b {
    flex: 1 0 auto;
    font-weight: 600;
  }
  .league-games label {
    display: flex;
    align-items: center;
    gap: 4px;
    min-width: 24px;
    min-height: 40px;
    font-size: 0.87em;
  }
  .league-name,
  #panel-title {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .league-size {
    flex: none;
  }
  .league-link {
    color: inherit;
    font-size: 0.93em;
  }
`;
