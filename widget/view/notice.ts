import { html, nothing, type TemplateResult } from "lit";
import type { Size } from "../games/layout/geometry.js";
import { type NoticePlace, placeNotice } from "../games/scene/notice-place.js";
import { renderLegend } from "./arrows.js";
import { button, ICONS, icon } from "./controls.js";
import type { Felt } from "./felt.js";
import type { Notice, TableState } from "./state.js";

type Under = Pick<Felt, "scene" | "room" | "reserved" | "isDragging">;

/** Holds the notice, over the foot of the felt or over the head of the table. */
export class NoticeHolder {
  #place: NoticePlace = "foot";
  #size: Size = { width: 0, height: 0 };
  /** The height of a heading that lies above the felt. */
  #above = 0;

  measure(holder: HTMLElement, felt: HTMLElement): void {
    this.#size = { width: holder.clientWidth, height: holder.clientHeight };
    this.#above = felt.offsetTop;
  }

  render(state: TableState, felt: Under): TemplateResult {
    const { notice } = state;
    const { scene, room, reserved } = felt;
    if (!notice || !scene || scene.isWon) {
      this.#place = "foot";
    } else if (!felt.isDragging) {
      const at = (y: number) => ({ ...this.#size, x: (room.width - this.#size.width) / 2, y });
      const boxes = { head: at(-this.#above), foot: at(room.height - reserved - this.#size.height) };
      this.#place = placeNotice(scene, boxes, this.#place);
    }
    const content = notice && renderNotice(notice, state, renderLegend(scene?.arrows ?? [], state.text));
    // What stands in for the cards has a box of its own, so that the layout does not shift when they come.
    return html`<div class="holder ${this.#place}" .style=${`--reserved:${reserved}px`}>${state.table && content}</div>
      ${state.table ? nothing : html`<div class="holder alone">${content}</div>`}`;
  }
}

function renderNotice(notice: Notice, { text }: TableState, legend: unknown): TemplateResult {
  const { message, progress, actions, close } = notice;
  return html`<div class="notice">
    <div class="notice-body">
      <p .textContent=${message}></p>
      ${progress === undefined ? nothing : html`<progress aria-label=${message} value=${progress}></progress>`}
      ${legend}${actions?.map(button)}
    </div>
    ${close && html`<button class="dismiss" aria-label=${text.dismiss} @click=${close}>${icon(ICONS.close)}</button>`}
  </div>`;
}
