import { css } from "./css.js";

/** The heading and the toolbar. */
export const frameStyles = css`
  /* The frame has a height of its own, and takes the host's instead when that is set. An em is 14 pixels. */
  .frame {
    height: 100%;
    container-type: size;
    /* Without it, each tick of the clock has the sizer's grid measure the whole table again. */
    contain: strict;
    contain-intrinsic-height: max(300px, min(100svh, clamp(600em / 14, 72cqw, 900em / 14)));
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
  }
  .areas {
    position: relative;
    display: grid;
    grid-template: "heading" auto "felt" minmax(0, 1fr) "toolbar" auto / 100%;
    height: 100%;
  }
  .heading,
  .toolbar {
    display: flex;
    align-items: center;
    background: #0003;
  }
  .heading {
    grid-area: heading;
    justify-content: space-between;
    min-height: 3.43em;
    padding: 0 4px;
  }
  .toolbar {
    grid-area: toolbar;
    flex-wrap: wrap;
    place-content: center space-evenly;
    min-height: 52px;
  }

  .title {
    flex: 0 1 18.6em;
    margin-right: auto;
    min-width: 0;
    padding: 3px 6px;
    text-align: left;
    white-space: nowrap;
  }
  .title span {
    display: flex;
    align-items: center;
    min-height: 22px;
  }
  .title small {
    display: block;
    min-height: 1.35em;
    font-size: 0.86em;
  }
  .title :is(b, small) {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .figures {
    display: flex;
    gap: 0 clamp(8px, 2.6cqw, 26px);
    margin: 0 2cqw 0 0;
    text-align: center;
    font-variant-numeric: tabular-nums;
  }
  dt,
  .tool span {
    font-size: 0.786em;
  }
  dd {
    margin: 0;
    font-size: 1.07em;
    font-weight: 600;
  }
  /* A figure that explains itself is underlined, and its button takes in its name. */
  .figures > div {
    position: relative;
  }
  dd button {
    min-width: 24px;
    min-height: 24px;
    margin: -4px 0;
    text-decoration: underline dotted;
    text-underline-offset: 3px;
  }
  dd button::after {
    content: "";
    position: absolute;
    inset: -4px;
  }
  .way-back {
    flex: none;
    display: grid;
    place-items: center;
    width: 36px;
    height: 44px;
  }
  .tool {
    display: grid;
    place-items: center;
    place-content: center;
    min-width: min(54px, 14cqw);
    min-height: 44px;
    padding: 0 2px;
  }
  .plain {
    min-width: min(44px, 12cqw);
  }
  @media (hover: hover) {
    :is(.tool:not([aria-disabled="true"]), button.title):hover {
      background: #0003;
    }
  }

  /* Narrow: the figures get a row of their own. */
  @container (max-width: 21.5em) {
    .heading {
      display: grid;
      grid-template: auto minmax(2.6em, auto) / auto minmax(0, 1fr);
    }
    .title {
      grid-column: 2;
      max-width: 100%;
    }
    .figures {
      grid-column: 1 / -1;
      flex-wrap: wrap;
      justify-content: space-evenly;
      margin: 0;
    }
  }
  /* Wide: one bar. */
  @container (min-width: 48em) {
    .areas {
      grid-template: "heading toolbar" auto "felt felt" minmax(0, 1fr) / minmax(0, 1fr) auto;
    }
    .toolbar {
      min-height: 0;
      padding-right: 4px;
    }
  }
  /* Low: the bars move to the side, and leave the cards the whole height. */
  @container (max-height: 32em) and (min-height: 20em) and (min-aspect-ratio: 3 / 2) {
    .areas {
      grid-template: "felt heading" minmax(0, 1fr) "felt toolbar" auto / minmax(0, 1fr) 8.3em;
    }
    .heading {
      display: block;
      padding: 2px;
      overflow: hidden;
    }
    .way-back {
      height: 32px;
    }
    .title {
      width: 100%;
      padding: 3px 0 3px 4px;
      font-size: 0.93em;
      line-height: 1.2;
      white-space: normal;
      text-wrap: balance;
    }
    .figures {
      display: grid;
      grid-template-columns: 1fr 1fr;
      gap: 2px 0;
      margin: 2px 0 0;
      line-height: 1.2;
    }
    .toolbar {
      padding: 0 0 2px;
    }
    .tool {
      flex: 1 0 auto;
      min-width: 34%;
    }
    .toolbar input {
      flex-basis: 90%;
      order: 1;
    }
  }
`;
