import { html, type TemplateResult } from "lit";
import type { Action } from "./state.js";

/** Line drawings, 24 pixels square. */
export const ICONS = {
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "m15 4 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h3",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  redeal: "M20 4v5h-5m4.5 0a8 8 0 0 0-15 0M4 20v-5h5m-4.5 0a8 8 0 0 0 15 0",
  hint: "M10 21h4m-5-4c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6 6 18",
  fullScreen: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  leaveFullScreen: "M9 4v5H4m16 0h-5V4m0 16v-5h5M4 15h5v5",
  back: "M20 12H4m7-7-7 7 7 7",
  onward: "m9 5 7 7-7 7",
  done: "m4 13 5 5L20 6",
  more: "m7 10 5 5 5-5",
};

/** @example classes({ card: true, back: false }) // "card" */
export const classes = (flags: Record<string, unknown>): string =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");

export const icon = (path: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;

// Text that changes is bound to `textContent` throughout the view. A translator swaps text nodes for its own, and Lit
// would go on writing to those that are gone.

export const button = ({ label, run, repeats }: Action): TemplateResult =>
  html`<button class="action" ?data-repeats=${repeats} .textContent=${label} @click=${run}></button>`;

/** A toolbar's button. One that has nothing to do keeps its place in the tab order, and the focus. */
export const tool = (
  path: string,
  { label, run, repeats }: Action,
  isEnabled: unknown = true,
): TemplateResult =>
  html`<button class="tool" ?data-repeats=${repeats} aria-disabled=${!isEnabled} @click=${() => isEnabled && run()}>
    ${icon(path)}<span .textContent=${label}></span>
  </button>`;
