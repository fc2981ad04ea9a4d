// The heading and the toolbar, as plain data for the view.
import { wayHome } from "../commentary/offers.js";
import { ICONS } from "../view/controls.js";
import type { Figure, TableState, Tool } from "../view/state.js";
import type { TableContext } from "./context.js";
import { describeDeal, formatTime } from "./wording.js";

export function titleOf(table: TableContext): TableState["title"] {
  const { model, texts, features } = table;
  const { text } = texts;
  const { choice } = model;
  // A date is in a language too.
  const current = texts.isWaiting ? null : model.current;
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
    back: wayHome(table)?.actions?.[0],
  };
}

export function figuresOf({ model, texts, notices, overlays }: TableContext): Figure[] {
  const { current, preferences } = model;
  if (!current) return [];
  const { text } = texts;
  const { target } = current.deal;
  const figures: Figure[] = [
    { name: text.moves, value: String((overlays.replay ?? current).game.moves.length) },
  ];
  if (target !== null) {
    const explain = (): void => notices.show(() => ({ message: texts.text.targetExplained(target) }));
    figures.push({ name: text.target, value: String(target), explain });
  }
  if (!overlays.replay && !preferences.hideClock) {
    figures.push({ name: text.time, value: formatTime(current.stopwatch.elapsed) });
  }
  return figures;
}

export function toolsOf({ model, texts, display, moves, features }: TableContext): Tool[] {
  const { current } = model;
  const tool = (
    name: "undo" | "redo" | "hint" | "restart" | "menu",
    run: () => unknown,
    isEnabled: unknown,
  ): Tool => ({
    icon: ICONS[name],
    label: texts.text[name],
    run,
    isEnabled: Boolean(isEnabled),
    repeats: name === "undo" || name === "redo",
  });
  return [
    tool("undo", () => moves.undo(), current?.canUndo),
    tool("redo", () => moves.redo(), current?.canRedo),
    ...(display.noHints
      ? []
      : [tool("hint", () => features.ask("hint"), current?.game.result === "unfinished")]),
    tool("restart", () => moves.restart(), current?.game.moves.length),
    tool("menu", () => features.show("menu"), true),
  ];
}
