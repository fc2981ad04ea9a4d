import { html, type TemplateResult } from "lit";
import type { TableContext } from "../controller/context.js";
import { ICONS, icon } from "../view/controls.js";
import type { Action } from "../view/state.js";

/** A panel's frame. It covers the table but is not modal, since the page around it is somebody else's. */
export function dialog(
  table: Pick<TableContext, "overlays" | "texts">,
  title: string,
  body: unknown,
): TemplateResult {
  const close = (): void => table.overlays.close();
  return html`<div class="backdrop" @pointerdown=${(event: Event) => event.target === event.currentTarget && close()}>
    <div class="panel" role="dialog" aria-labelledby="panel-title" tabindex="-1">
      <div class="panel-head">
        <h2 id="panel-title">${title}</h2>
        <button class="close" aria-label=${table.texts.text.close} @click=${close}>${icon(ICONS.close)}</button>
      </div>
      <div class="panel-body" role="group" aria-labelledby="panel-title" tabindex="0">${body}</div>
    </div>
  </div>`;
}

/** A button for something other than the panel's main action. */
export const quiet = ({ label, run }: Action): TemplateResult =>
  html`<button class="action quiet" @click=${run}>${label}</button>`;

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
    if (event.key !== "Enter" || event.isComposing) return;
    // The focus may move to a button, which the same key would then press.
    event.preventDefault();
    send(event);
  };
  return html`<div class="field">
    <label @keydown=${sendOnEnter}>${label}${input}</label>
    <button class="action quiet" aria-label="${action}: ${label}" @click=${send}>${action}</button>
  </div>`;
}
