import { css } from "../view/css.js";

/** The choice of game, and the calendar. */
export const pickerStyles = css`
  /* Games and months differ in height, and what was just pressed must stay under the finger. */
  .panel:has(.picker) {
    align-self: start;
  }
  .picker,
  .games,
  .number {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    gap: 10px;
  }
  .games {
    gap: 6px;
  }
  .number {
    gap: 0;
  }
  .number .note {
    margin-top: 6px;
    color: inherit;
    font-weight: 600;
  }
  /* Where there is room, the calendar stands beside the rest. */
  @container (min-width: 42em) {
    .panel:has(.calendar) {
      width: min(46em, 100%);
    }
    .picker:has(.calendar) {
      grid-template: auto auto 1fr / minmax(0, 1fr) minmax(0, 1fr);
      gap: 14px 24px;
    }
    .calendar {
      grid-area: 1 / 2 / 4;
    }
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4.2em, 1fr));
    gap: 4px;
  }
  @container (max-width: 23em) {
    .choices:has(> :nth-child(4)) {
      grid-template-columns: 1fr 1fr;
    }
  }
  .choices label {
    position: relative;
    display: grid;
    place-items: center;
    place-content: center;
    gap: 4px;
    min-height: 40px;
    padding: 7px 0 5px;
    border: 2px solid #0000;
    border-radius: 12px;
    background: var(--tint);
    font-size: 0.87em;
    font-weight: 600;
    text-align: center;
  }
  .options label {
    padding: 0;
  }
  .choices input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  .choices :has(:checked) {
    border-color: var(--ink);
    background: var(--surface);
  }
  .choices :has(:focus-visible) {
    outline: 2px solid;
    outline-offset: 1px;
  }
  @media (forced-colors: active) {
    .choices label:not(:has(:checked)) {
      border-color: Canvas;
    }
  }
  .miniature {
    width: 44px;
    fill: var(--muted);
  }
  :checked + .miniature {
    fill: light-dark(#1d7a52, #7fd6a8);
  }

  .calendar-head {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .calendar table {
    width: 100%;
    table-layout: fixed;
  }
  .calendar :is(th, td) {
    padding: 1px;
    border: 0;
    text-align: center;
  }
  .calendar th,
  .calendar .closed {
    color: var(--muted);
    font-size: 0.87em;
    font-weight: 400;
  }
  .calendar .closed {
    height: 34px;
  }
  .day {
    display: grid;
    place-content: center;
    width: 100%;
    min-height: 36px;
    border: 2px solid #0000;
    background: var(--tint);
    line-height: 1.1;
  }
  .day small {
    color: light-dark(#8a5e00, #f6c851);
    font-size: 0.7em;
    letter-spacing: -0.5px;
  }
  .day:not([data-stars="0"]) {
    background: color-mix(in srgb, var(--accent) 20%, var(--surface));
  }
  .day[aria-current] {
    border-color: var(--ink);
    font-weight: 700;
  }
  @media (hover: hover) {
    .day:hover {
      border-color: var(--muted);
    }
  }
`;
