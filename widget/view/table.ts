import { html, nothing, type TemplateResult } from "lit";
import { onKeyDown } from "../input/keyboard.js";
import { standingNotice } from "../notices.js";
import { formatTime } from "../state/clock.js";
import type { Table } from "../table.js";
import { describeDeal } from "../text/describe.js";
import type { Board } from "./board.js";
import { button, ICONS, icon, tool } from "./controls.js";
import { classes } from "./marks.js";
import { renderSpots } from "./spots.js";

export function renderTable(table: Table, board: Board): TemplateResult {
  const { text, host } = table;
  const { panel, replay } = table.overlays;
  const card = board.arrangement?.card;
  return html`<div class="table" part="table" role="group" aria-label=${text.variants[table.variant]}
    lang=${text.lang} dir="ltr" data-theme=${host.theme?.toLowerCase()} tabindex="-1"
    @keydown=${(event: KeyboardEvent) => onKeyDown(table, event)}>
    <div class="frame" ?inert=${panel !== null}>
      <div class="heading">${renderTitle(table)}${renderFigures(table)}</div>
      <div class=${classes("felt", board.dragged && "dragging", table.game?.result)}
        .style=${card ? `--width:${card.width}px;--height:${card.height}px` : ""}>
        <i class="probe"></i><i class="probe"></i><i class="probe"></i>
        <div class="spots" role="group" aria-label=${text.board}>${renderSpots(table, board)}</div>
        <div aria-hidden="true">${board.cards.element}</div>
      </div>
      ${renderNotice(table, board)}
      <div class="toolbar" part="toolbar">${replay ? replay.render() : renderTools(table)}</div>
    </div>
    ${panel?.render()}
    <div class="spoken" role="status" aria-live="polite">${table.speaker.read()}</div>
  </div>`;
}

function renderTitle(table: Table): TemplateResult {
  const { text, session } = table;
  const details = session && [
    describeDeal(text, session.deal),
    !table.dealer.isLoading && text.statuses[session.deal.status],
    session.assisted && text.assisted,
  ];
  const name = html`<b>${text.variants[table.variant]}</b>`;
  const detail = html`<small>${details?.filter(Boolean).join(" · ")}</small>`;
  if (table.host.noPicker) return html`<div class="title"><span>${name}</span>${detail}</div>`;
  return html`<button class="title" aria-haspopup="dialog" title=${text.choose} @click=${() => table.overlays.show("picker")}>
    <span>${name}${icon(ICONS.more)}</span>${detail}
  </button>`;
}

function renderFigures({ text, session, game, overlays }: Table): unknown {
  if (!session || !game) return nothing;
  const figure = (name: string, value: string | number | null): unknown =>
    value === null ? nothing : html`<div><dt>${name}</dt><dd>${value}</dd></div>`;
  return html`<dl class="figures">
    ${figure(text.moves, game.moves.length)}${figure(text.par, session.deal.par)}
    ${figure(text.score, game.score)}${figure(text.time, overlays.replay ? null : formatTime(session.clock.elapsed))}
  </dl>`;
}

function renderTools(table: Table): unknown[] {
  const { text, session, host } = table;
  const hasMoves = session?.game.moves.length;
  const canHint = session?.game.result === "unfinished";
  return [
    tool(ICONS.undo, { label: text.undo, run: () => table.undo() }, hasMoves ?? false),
    tool(ICONS.redo, { label: text.redo, run: () => table.redo() }, session?.future.length ?? false),
    host.noHints
      ? nothing
      : tool(ICONS.hint, { label: text.hint, run: () => table.overlays.ask("hint") }, canHint),
    tool(ICONS.restart, { label: text.restart, run: () => table.restart() }, hasMoves ?? false),
    tool(ICONS.menu, { label: text.menu, run: () => table.overlays.show("menu") }),
  ];
}

function renderNotice(table: Table, board: Board): unknown {
  const notice = table.notice?.(table.text) ?? standingNotice(table);
  if (!notice || table.overlays.panel) return nothing;
  return html`<div class=${classes("notice", !table.session && "alone", board.isFull && "raised")}>
    <p>${notice.message}</p>${notice.actions?.map(button)}
  </div>`;
}
