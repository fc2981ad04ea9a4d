import { standingNotice } from "./notices.js";
import { formatTime } from "./state/clock.js";
import type { Table } from "./table.js";
import { describeDeal } from "./text/describe.js";
import { ICONS } from "./view/controls.js";
import type { TableCommands, TableState, Tool } from "./view/state.js";

export const commandsOf = (table: Table): TableCommands => ({
  play: (move) => (move.kind === "redeal" ? table.useStock() : table.play(move)),
  refuse: (refusal) => table.refuse(refusal),
  say: (message) => table.say(message),
  undo: () => table.undo(),
  redo: () => table.redo(),
  hint: () => table.overlays.ask("hint"),
  showRules: () => table.overlays.show("rules"),
  clearNotice: () => table.notify(null),
  escape() {
    if (table.overlays.panel || table.overlays.replay) table.overlays.close();
    else if (table.notice && table.session) table.notify(null);
    else return false;
    return true;
  },
  setVisible: (isVisible) => table.syncClock(isVisible),
  requestRender: () => table.changed(),
});

export function stateOf(table: Table): TableState {
  const { text, host, session, game, overlays } = table;
  const details = session && [
    describeDeal(text, session.deal),
    !table.dealer.isLoading && text.statuses[session.deal.status],
    session.assisted && text.assisted,
  ];
  const figures = session &&
    game && [
      [text.moves, game.moves.length],
      [text.par, session.deal.par],
      [text.score, game.score],
      [text.time, overlays.replay ? null : formatTime(session.clock.elapsed)],
    ];
  const notice = table.notice?.(text);
  return {
    text,
    language: text.lang,
    theme: host.theme?.toLowerCase() ?? "auto",
    title: {
      name: text.variants[table.variant],
      detail: details?.filter(Boolean).join(" · ") ?? "",
      hint: text.choose,
      open: host.noPicker ? undefined : () => overlays.show("picker"),
    },
    figures: (figures ?? []).flatMap(([name, value]) =>
      value === null ? [] : { name: `${name}`, value: `${value}` },
    ),
    tools: toolsOf(table),
    controls: overlays.replay?.render() ?? null,
    notice: notice
      ? { ...notice, close: session ? () => table.notify(null) : undefined }
      : standingNotice(table),
    panel: overlays.panel,
    spoken: table.speaker.read(),
    table:
      session && game
        ? {
            deal: session,
            game,
            isPlayable: !overlays.replay,
            shown: table.shownMove ? [table.shownMove] : [],
            ...table.preferences,
          }
        : null,
  };
}

function toolsOf(table: Table): Tool[] {
  const { text, session, overlays } = table;
  const hasMoves = Boolean(session?.game.moves.length);
  const tool = (
    name: "undo" | "redo" | "hint" | "restart" | "menu",
    run: () => unknown,
    isEnabled = true,
  ): Tool => ({ icon: ICONS[name], label: text[name], run, isEnabled });
  return [
    tool("undo", () => table.undo(), hasMoves),
    tool("redo", () => table.redo(), Boolean(session?.future.length)),
    ...(table.host.noHints
      ? []
      : [tool("hint", () => overlays.ask("hint"), session?.game.result === "unfinished")]),
    tool("restart", () => table.restart(), hasMoves),
    tool("menu", () => overlays.show("menu")),
  ];
}
