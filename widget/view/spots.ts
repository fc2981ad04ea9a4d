import { html, nothing, type TemplateResult } from "lit";
import { type Game, KING, RANKS, rankOf, topOf } from "../../engine/index.js";
import type { Spot } from "../games/placement.js";
import type { Table } from "../table.js";
import { describeSpot } from "../text/describe.js";
import type { Board } from "./board.js";
import { ICONS, icon } from "./controls.js";
import { classes } from "./marks.js";

/** The piles, the foundations and the stock. They lie under the cards, and are what assistive technology sees. */
export function renderSpots(table: Table, board: Board): TemplateResult[] {
  const { game, layout } = table;
  const { arrangement } = board;
  if (!game || !arrangement) return [];
  const piles = arrangement.piles.map((_, index): Spot => ({ kind: "pile", index }));
  const foundations = arrangement.foundations.map((_, index): Spot => ({ kind: "foundation", index }));
  const buttons: Spot[] = [
    ...piles,
    { kind: "stock", index: 0 },
    ...(layout.buildsFoundations ? foundations : []),
  ];
  return [
    ...buttons.map((spot, order) => renderButton(table, board, game, spot, order, buttons.length)),
    ...(layout.buildsFoundations ? [] : foundations).map(
      (spot) => html`<div class="spot" part="foundation" role="img"
        aria-label=${describeSpot(table.text, game, spot)} .style=${frame(board, spot)}></div>`,
    ),
  ];
}

/** Set through the CSS object model, which a host's CSP allows where it forbids style attributes. */
function frame(board: Board, spot: Spot): string {
  const { x, y, width, height } = board.boxOf(spot);
  return `translate:${x}px ${y}px;width:${width}px;height:${height}px`;
}

function renderButton(
  table: Table,
  board: Board,
  game: Game,
  spot: Spot,
  order: number,
  count: number,
): TemplateResult {
  const isPile = spot.kind === "pile";
  return html`<button
    class=${classes("spot", isEmpty(game, spot) && board.marks?.isTarget(spot) && "target")}
    part=${spot.kind}
    data-pile=${isPile ? spot.index + 1 : nothing}
    tabindex=${order === Math.min(board.tabStop, count - 1) ? 0 : -1}
    aria-label=${describeSpot(table.text, game, spot)}
    aria-pressed=${isPile ? table.hand.selection?.pile === spot.index : nothing}
    .style=${frame(board, spot)}
    @click=${() => table.hand.activate(spot)}
    @focus=${() => board.setTabStop(order)}
  >${caption(table, game, spot)}</button>`;
}

function isEmpty({ position }: Game, { kind, index }: Spot): boolean {
  return kind !== "foundation" && (kind === "pile" ? position.piles[index] : position.stock).length === 0;
}

function caption({ text, layout }: Table, { position }: Game, { kind, index }: Spot): unknown {
  if (kind === "stock")
    return layout.stockMove.kind === "redeal" ? [icon(ICONS.redeal), text.redeal] : nothing;
  const rank = kind === "foundation" ? rankOf(topOf(position.foundations[index])) : KING;
  return rank < KING ? html`<small>${text.next} <b>${RANKS[rank].replace("T", "10")}</b></small>` : nothing;
}
