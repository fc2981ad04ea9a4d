import { css } from "../view/css.js";

/** Marks differ in shape as well as in colour. Their row is inset by half the slider's thumb, to line up with it. */
export const styles = css`
  .timeline {
    flex: 1 1 100%;
    min-width: 0;
    padding: 4px 10px 0;
  }
  .timeline div {
    position: relative;
    height: 12px;
    margin: 0 8px;
  }
  .timeline [type="range"] {
    display: block;
    width: 100%;
    height: 24px;
    margin: 0;
    accent-color: var(--accent);
  }
  [data-moment] {
    position: absolute;
    bottom: 0;
    width: 2px;
    height: 8px;
    translate: -50%;
    background: var(--on-felt);
    forced-color-adjust: none;
  }
  [data-moment="missed"],
  [data-moment="over-par"],
  [data-moment="still-winnable"] {
    width: 8px;
    border-radius: 50%;
    background: var(--accent);
  }
  [data-moment="lost"],
  [data-moment="never-winnable"] {
    z-index: 1;
    width: 14px;
    height: 12px;
    background: #ff8a7a;
    clip-path: polygon(0 0, 100% 0, 50% 100%);
  }
  @container (min-width: 48em) and (not ((max-height: 32em) and (min-height: 20em))) {
    .timeline {
      flex: none;
      width: 24cqw;
    }
  }
`;
