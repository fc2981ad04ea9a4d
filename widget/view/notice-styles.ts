import { css } from "./css.js";

/** The notice, which lies over the cards, and the lesson, for which they leave room. */
export const noticeStyles = css`
  .holder {
    grid-area: felt;
    place-self: end center;
    position: relative;
    display: flex;
    max-width: 100%;
    max-height: 60%;
    margin-bottom: var(--reserved);
  }
  .holder.head {
    grid-row-start: 1;
    align-self: start;
  }
  .alone,
  .won + .holder {
    align-self: center;
    max-height: 100%;
  }
  .notice {
    display: flex;
    min-width: 0;
    max-width: 46em;
    margin: 6px;
    border-radius: 14px;
    background: var(--surface);
    color: var(--ink);
    box-shadow: 0 0 0 1px #fff3, 0 2px 8px #0006;
  }
  .notice-body {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 4px 10px;
    padding: 5px 12px;
    overflow-y: auto;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .notice-body:not(:last-child) {
    padding-right: 0;
  }
  /* The buttons stand beside a long text wherever that leaves it this much, so that a low table keeps its cards in view. */
  .notice p {
    flex: 1 1 16em;
    max-width: max-content;
    padding: 3px 0;
    text-wrap: pretty;
  }
  .alone p {
    flex-basis: 100%;
    max-width: none;
  }
  .dismiss {
    flex: none;
    display: grid;
    place-items: center;
    width: 40px;
    min-height: 40px;
  }
  progress {
    width: 6em;
    accent-color: var(--ink);
  }

  .reserve {
    position: absolute;
    inset: auto 0 0;
  }
  .lesson {
    display: flex;
    max-width: 46em;
    margin: 0 auto;
    padding: 4px 0 4px 10px;
    border-radius: 12px 12px 0 0;
    background: var(--surface);
    color: var(--ink);
    line-height: 1.2;
  }
  .steps {
    flex: 1;
    display: grid;
    align-items: center;
  }
  .steps p {
    grid-area: 1 / 1;
  }
  .steps [aria-hidden] {
    visibility: hidden;
  }
  .onward {
    flex: none;
    display: grid;
    place-items: center;
    place-content: center;
    width: 44px;
    min-height: 40px;
  }
`;
