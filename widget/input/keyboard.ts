import type { Table } from "../table.js";

/** Keys that work anywhere on the table. */
const SHORTCUTS: Record<string, (table: Table) => unknown> = {
  u: (table) => table.undo(),
  z: (table) => table.undo(),
  y: (table) => table.redo(),
  d: (table) => table.useStock(),
  r: (table) => table.useStock(),
  h: (table) => table.overlays.ask("hint"),
  "?": (table) => table.overlays.show("rules"),
};

/** Keys that work on the pile with the focus. */
const PILE_KEYS: Record<string, (table: Table, pile: number) => unknown> = {
  arrowup: ({ hand }, pile) => hand.resize(pile, 1),
  arrowdown: ({ hand }, pile) => hand.resize(pile, -1),
  m: ({ hand }, pile) => hand.playBest(hand.cardsFor(pile)),
  f: ({ hand }, pile) => hand.playToFoundation(pile),
};

/** Handles a key pressed inside the table. One that it has no use for is left to the page. */
export function onKeyDown(table: Table, event: KeyboardEvent): void {
  const action = actionFor(table, event);
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}

function actionFor(table: Table, event: KeyboardEvent): (() => unknown) | undefined {
  // Autofill sends key events without a key.
  const key = event.key?.toLowerCase();
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  if (key === "escape") return escapeAction(table);
  if (table.overlays.panel || !table.playable) return undefined;
  if (key in SHORTCUTS) return () => SHORTCUTS[key](table);

  const focused = event.target as HTMLElement;
  const pile = focused.getAttribute("data-pile");
  if (pile && key in PILE_KEYS) return () => PILE_KEYS[key](table, Number(pile) - 1);
  const next = spotAfter(key, focused, event.currentTarget as HTMLElement);
  return next ? () => next.focus() : undefined;
}

function escapeAction(table: Table): (() => void) | undefined {
  if (table.overlays.panel || table.overlays.replay) return () => table.overlays.close();
  if (table.hand.selection) return () => table.hand.select(null);
  return table.notice && table.session ? () => table.notify(null) : undefined;
}

/** Digits go to the piles 1 to 10 from anywhere; arrows, Home and End go from one spot to another. */
function spotAfter(key: string, focused: HTMLElement, root: HTMLElement): HTMLElement | null | undefined {
  if (/^\d$/.test(key)) return root.querySelector<HTMLElement>(`[data-pile="${Number(key) || 10}"]`);
  const spots = [...root.querySelectorAll<HTMLElement>("button.spot")];
  const at = spots.indexOf(focused);
  const steps: Record<string, number> = { arrowleft: at - 1, arrowright: at + 1, home: 0, end: -1 };
  return at >= 0 && key in steps ? spots.at(steps[key] % spots.length) : null;
}
