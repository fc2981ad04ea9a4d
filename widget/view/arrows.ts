import { html, nothing, svg, type TemplateResult } from "lit";
import type { BoardText } from "../../locales/en.js";
import type { Box, Point } from "../games/layout/geometry.js";
import type { Arrow } from "../games/scene/arrows.js";

/** The two marks differ in sign and in line as well as in colour. */
const SIGNS = { better: "M-4 0l3 3 5-6", played: "M-3.2-3.2l6.4 6.4m0-6.4-6.4 6.4" };
/** Each bows to its own side, so that both show where they join the same piles. */
const BOWS = { better: 0.16, played: -0.16 };
const HEAD = "M2 0-12 7v-14z";
/** The played move's ring lies outside that of the better move, which may take the same cards. */
const RING_PX = 5;

const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height * 0.62 });

const sign = (kind: Arrow["kind"], { x, y }: Point): TemplateResult =>
  svg`<g class="sign" transform="translate(${x} ${y})"><circle r="8"></circle><path d=${SIGNS[kind]}></path></g>`;

/** A dark line under each coloured one keeps it visible on a card and on the felt. */
const cased = (d: string): TemplateResult =>
  svg`<path class="casing" d=${d}></path><path class="line" d=${d}></path>`;

function shaft(kind: Arrow["kind"], from: Point, to: Point): TemplateResult {
  const bend = {
    x: (from.x + to.x) / 2 - (to.y - from.y) * BOWS[kind],
    y: (from.y + to.y) / 2 + (to.x - from.x) * BOWS[kind],
  };
  const angle = Math.atan2(to.y - bend.y, to.x - bend.x);
  const end = { x: to.x - 9 * Math.cos(angle), y: to.y - 9 * Math.sin(angle) };
  return svg`${cased(`M${from.x} ${from.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`)}
    <path class="tip" d=${HEAD} transform="translate(${to.x} ${to.y})rotate(${(angle * 180) / Math.PI})"></path>`;
}

function ring({ x, y, width, height }: Box): TemplateResult {
  return cased(
    `M${x - RING_PX} ${y - RING_PX}h${width + 2 * RING_PX}v${height + 2 * RING_PX}H${x - RING_PX}z`,
  );
}

function renderArrow({ kind, from, to }: Arrow): TemplateResult {
  const middle = middleOf(from);
  const start = { ...middle, y: middle.y + (kind === "played" ? -9 : 9) };
  return svg`<g class=${kind}>
    ${kind === "played" ? ring(from) : nothing}${to && shaft(kind, start, middleOf(to))}${sign(kind, start)}
  </g>`;
}

export const renderArrows = (arrows: Arrow[]): unknown =>
  arrows.length > 0 ? html`<svg class="arrows">${arrows.map(renderArrow)}</svg>` : nothing;

/** Says which mark is which, where the played move shows. The notice's own words name both moves for a listener. */
export function renderLegend(arrows: Arrow[], text: BoardText): unknown {
  if (!arrows.some(({ kind }) => kind === "played")) return nothing;
  return html`<span class="legend" aria-hidden="true">${arrows.map(
    ({ kind }) =>
      html`<svg class=${kind} viewBox="-9 -9 18 18">${sign(kind, { x: 0, y: 0 })}</svg><span .textContent=${text.marks[kind]}></span>`,
  )}</span>`;
}
