// The heading and the toolbar, as plain data for the view.
import { ICONS } from "../view/controls.js";
import type { TableState, Tool } from "../view/state.js";
import type { TableContext } from "./context.js";
import { describeDeal, formatTime } from "./wording.js";

export function titleOf(parts: Pick<TableContext, "model" | "texts" | "features">): TableState["title"] {
  const { model, texts, features } = parts;
  const { text } = texts;
  const { current, choice } = model;
  const details = current && [
    choice.isStandIn ? text.standIn : describeDeal(texts, current.deal),
    !choice.isLoading && text.statuses[current.deal.status],
    current.isAided && text.assisted,
  ];
  return {
    name: text.variants[model.variant],
    detail: details?.filter(Boolean).join(" · ") ?? "",
    hint: text.choose,
    open: model.settings.noPicker ? undefined : () => features.show("picker"),
  };
}

export function figuresOf(parts: Pick<TableContext, "model" | "texts" | "overlays">): TableState["figures"] {
  const { current } = parts.model;
  if (!current) return [];
  const { text } = parts.texts;
  const { replay } = parts.overlays;
  const { game } = replay ?? current;
  const { target, par } = current.deal;
  const figures: [string, string | number | null][] = [
    [text.moves, game.moves.length],
    target === null ? [text.par, par] : [text.target, target],
    [text.score, game.score],
    [text.time, replay ? null : formatTime(current.stopwatch.elapsed)],
  ];
  return figures.flatMap(([name, value]) => (value === null ? [] : { name, value: String(value) }));
}

export function toolsOf(
  parts: Pick<TableContext, "model" | "texts" | "display" | "moves" | "features">,
): Tool[] {
  const { model, texts, display, moves, features } = parts;
  const { text } = texts;
  const { current } = model;
  const hasMoves = current?.game.moves.length;
  const tool = (
    name: "undo" | "redo" | "hint" | "restart" | "menu",
    run: () => unknown,
    isEnabled: unknown,
  ): Tool => ({
    icon: ICONS[name],
    label: text[name],
    run,
    isEnabled: Boolean(isEnabled),
  });
  return [
    tool("undo", () => moves.undo(), hasMoves || current?.restarted),
    tool("redo", () => moves.redo(), current?.future.length),
    ...(display.noHints
      ? []
      : [tool("hint", () => features.ask("hint"), current?.game.result === "unfinished")]),
    tool("restart", () => moves.restart(), hasMoves),
    tool("menu", () => features.show("menu"), true),
  ];
}
