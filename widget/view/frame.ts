import { html, nothing, type TemplateResult } from "lit";
import { ICONS, icon, tool } from "./controls.js";
import type { Figure, TableState } from "./state.js";

/** All that lies around the felt. */
export function renderFrame(
  state: TableState,
  { felt, notice, fullScreen }: Record<"felt" | "notice" | "fullScreen", unknown>,
): TemplateResult {
  const { title, panel, controls } = state;
  const tools = state.tools.map((each) => tool(each.icon, each, each.isEnabled));
  return html`<div class="sizer">
    <div class="table" part="table" role="group" aria-label=${title.name} lang=${state.language} dir="ltr"
      data-theme=${state.theme} tabindex="-1">
      <div class="frame" ?inert=${panel !== null}>
        <div class="areas">
          <div class="heading">${renderBack(state)}${renderTitle(state)}${renderFigures(state)}</div>
          ${felt}
          ${notice}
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
  return html`<button class="title" aria-haspopup="dialog" title=${title.hint} @click=${title.open}>
    <span>${name}${icon(ICONS.more)}</span>${detail}
  </button>`;
}

function renderBack({ title: { back } }: TableState): unknown {
  if (!back) return nothing;
  return html`<button class="way-back" aria-label=${back.label} title=${back.label} @click=${back.run}>${icon(ICONS.back)}</button>`;
}

function renderFigures({ figures }: TableState): unknown {
  return figures.length > 0 ? html`<dl class="figures">${figures.map(renderFigure)}</dl>` : nothing;
}

function renderFigure({ name, value, explain }: Figure): TemplateResult {
  const shown = explain
    ? html`<button aria-label="${name} ${value}" .textContent=${value} @click=${explain}></button>`
    : html`<span .textContent=${value}></span>`;
  return html`<div><dt .textContent=${name}></dt><dd translate="no">${shown}</dd></div>`;
}
