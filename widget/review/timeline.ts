import { html, type TemplateResult } from "lit";

import type { Words } from "../help/game-help.js";
import { ICONS, tool } from "../view/controls.js";
import type { Moment } from "./remarks.js";

const TIMELINE_ICONS = {
  earlier: "m11 6-6 6 6 6m8-12-6 6 6 6",
  back: "m15 6-6 6 6 6",
  on: "m9 6 6 6-6 6",
  later: "m13 6 6 6-6 6M5 6l6 6-6 6",
};

export interface Timeline {
  at: number;
  length: number;
  moments: readonly Moment[];
  earlier: Moment | undefined;
  later: Moment | undefined;
  /** Goes to any move. */
  seek(at: number): void;
  step(by: 1 | -1): void;
  visit(moment: Moment): void;
  close(): void;
}

/** The review's toolbar: a slider over the moves with a mark for each moment, and steps by move and by moment. */
export function renderTimeline(words: Words, timeline: Timeline): TemplateResult {
  const { at, length, moments, earlier, later, seek, step, visit, close } = timeline;
  const mark = (moment: Moment): TemplateResult =>
    html`<i data-moment=${moment.kind} .style=${`left:${(100 * moment.at) / Math.max(length, 1)}%`}></i>`;
  const scrub = (event: Event): void => seek((event.target as HTMLInputElement).valueAsNumber);
  return html`
    <div class="timeline">
      <div aria-hidden="true">${moments.map(mark)}</div>
      <input type="range" aria-label=${words.timeline} aria-valuetext=${words.timelineAt(at, length)}
        max=${length} .value=${String(at)} @input=${scrub}>
    </div>
    ${tool(TIMELINE_ICONS.earlier, { label: words.earlierMoment, run: () => earlier && visit(earlier) }, Boolean(earlier))}
    ${tool(TIMELINE_ICONS.back, { label: words.moveBack, run: () => step(-1), repeats: true }, at > 0)}
    ${tool(TIMELINE_ICONS.on, { label: words.moveOn, run: () => step(1), repeats: true }, at < length)}
    ${tool(TIMELINE_ICONS.later, { label: words.laterMoment, run: () => later && visit(later) }, Boolean(later))}
    ${tool(ICONS.close, { label: words.close, run: close })}`;
}
