import { html, nothing, type TemplateResult } from "lit";
import type { TableContext } from "../controller/context.js";
import type { Remote } from "../device/remote.js";
import { ICONS, icon } from "../view/controls.js";
import type { Action } from "../view/state.js";
import { explain, type Words, wordsOf } from "./words.js";

export const ARROWS = { left: "m15 5-7 7 7 7", right: "m9 5 7 7-7 7" };

/** Safari ends a composition before it reports the Enter that confirmed it, and then gives that key this code. */
const COMPOSING = 229;

/** Where the latest press began. Selecting a panel's text may end beside it, and is no wish to close it. */
let pressed: EventTarget | null = null;

/**
 * A panel's frame. It covers the table but is not modal, since the page around it is somebody else's.
 * @param back Returns to the panel that this one is a page of.
 */
export function dialog(
  table: Pick<TableContext, "overlays" | "texts">,
  title: string,
  body: unknown,
  back?: () => unknown,
): TemplateResult {
  const words = wordsOf(table);
  const close = (): void => table.overlays.close();
  const press = ({ target }: Event): void => {
    pressed = target;
  };
  const closeBeside = ({ currentTarget, target }: Event): unknown =>
    target === currentTarget && pressed === currentTarget && close();
  return html`<div class="backdrop" @pointerdown=${press} @click=${closeBeside}>
    <div class="panel" role="dialog" aria-labelledby="panel-title" tabindex="-1">
      <div class="panel-head">
        ${back ? iconButton(ARROWS.left, { label: words.back, run: back }) : nothing}
        <h2 id="panel-title" .textContent=${title}></h2>
        ${iconButton(ICONS.close, { label: words.close, run: close })}
      </div>
      <div class="panel-body" role="group" aria-labelledby="panel-title" tabindex="0">${body}</div>
    </div>
  </div>`;
}

/** One that has nothing to do keeps the focus. */
export const iconButton = (path: string, { label, run }: Action, isEnabled = true): TemplateResult =>
  html`<button class="icon-button" aria-label=${label} aria-disabled=${isEnabled ? nothing : "true"}
    @click=${() => isEnabled && run()}>${icon(path)}</button>`;

/** A button for something other than the panel's main action. */
export const quiet = ({ label, run }: Action): TemplateResult =>
  html`<button class="action quiet" .textContent=${label} @click=${run}></button>`;

/** A row of a list, if it applies. */
export const item = (isShown: unknown, label: string, run: () => unknown): unknown =>
  isShown ? html`<button class="item" .textContent=${label} @click=${run}></button>` : nothing;

/** Small print, if there is any. */
export const note = (text: string | false | null | undefined): unknown =>
  text ? html`<p class="note" .textContent=${text}></p>` : nothing;

/** Figures with their names. Those without a value are left out. */
export function tiles(figures: [name: string, value: string | number | null | undefined][]): TemplateResult {
  const shown = figures.filter(([, value]) => value != null);
  return html`<dl class="tiles">
    ${shown.map(([name, value]) => html`<div><dt .textContent=${name}></dt><dd .textContent=${value}></dd></div>`)}
  </dl>`;
}

/** An answer, or else why there is none yet. */
export function renderRemote<Value>(
  words: Words,
  remote: Remote<Value>,
  show: (value: Value) => unknown,
): unknown {
  if (remote.value) return show(remote.value);
  if (!remote.error) return note(words.fetching);
  return html`<p .textContent=${explain(words, remote.error)}></p>
    <div class="actions">${quiet({ label: words.retry, run: () => remote.reload() })}</div>`;
}

/**
 * A labelled input and the button that submits it, as Enter does too.
 * It is no form, because an iframe's sandbox may forbid those.
 */
export function field(
  label: string,
  input: TemplateResult,
  action: string,
  submit: (value: string) => unknown,
): TemplateResult {
  const send = (event: Event): void => {
    const element = (event.currentTarget as Element).closest(".field")?.querySelector("input");
    if (element?.reportValidity()) submit(element.value.trim());
  };
  const sendOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.isComposing || event.keyCode === COMPOSING) return;
    // The focus may move to a button, which the same key would then press.
    event.preventDefault();
    send(event);
  };
  return html`<div class="field">
    <label @keydown=${sendOnEnter}>${label}${input}</label>
    <button class="action quiet" aria-label="${action}: ${label}" @click=${send}>${action}</button>
  </div>`;
}
