import { html, nothing, type TemplateResult } from "lit";
import { button, classes, ICONS, icon, tool } from "./controls.js";
import type { TableState } from "./state.js";

/** All that lies around the felt. */
export function renderFrame(state: TableState, felt: TemplateResult, fullScreen: unknown): TemplateResult {
  const { title, panel, controls } = state;
  const tools = state.tools.map((each) => tool(each.icon, each, each.isEnabled));
  return html`<div class="sizer">
    <div class="table" part="table" role="group" aria-label=${title.name} lang=${state.language} dir="ltr"
      data-theme=${state.theme} tabindex="-1">
      <div class="frame" ?inert=${panel !== null}>
        <div class="areas">
          <div class="heading">${renderTitle(state)}${renderFigures(state)}</div>
          ${felt}
          <div class=${classes({ foot: true, alone: !state.table })}>${renderNotice(state)}</div>
          <div class="toolbar" part="toolbar">${controls ?? [tools, fullScreen]}</div>
        </div>
      </div>
      ${panel?.render()}
      <div class="spoken" role="status" aria-live="polite" .textContent=${state.spoken}></div>
    </div>
  </div>`;
}

function renderTitle({ title }: TableState): TemplateResult {
  const name = html`<b .textContent=${title.name}></b>`;
  const detail = html`<small .textContent=${title.detail}></small>`;
  if (!title.open) return html`<div class="title"><span>${name}</span>${detail}</div>`;
  return html`<button class="title" aria-haspopup="dialog" title=${title.hint ?? nothing} @click=${title.open}>
    <span>${name}${icon(ICONS.more)}</span>${detail}
  </button>`;
}

function renderFigures({ figures }: TableState): unknown {
  if (figures.length === 0) return nothing;
  return html`<dl class="figures">
    ${figures.map(({ name, value }) => html`<div><dt .textContent=${name}></dt><dd translate="no" .textContent=${value}></dd></div>`)}
  </dl>`;
}

function renderNotice({ notice, panel, text }: TableState): unknown {
  if (!notice || panel) return nothing;
  const { message, progress, actions, close } = notice;
  return html`<div class="notice">
    <div class="notice-body">
      <p .textContent=${message}></p>
      ${progress === undefined ? nothing : html`<progress aria-label=${message} value=${progress}></progress>`}
      ${actions?.map(button)}
    </div>
    ${close && html`<button class="dismiss" aria-label=${text.dismiss} @click=${close}>${icon(ICONS.close)}</button>`}
  </div>`;
}
