import type { Pile, Role } from "../../engine/index.js";
import type { Hand } from "../games/play/hand.js";
import { nameKey } from "./keys.js";

/** What keys ask for, other than moves of cards. */
export interface KeyCommands {
  undo(): void;
  redo(): void;
  hint(): void;
  showRules(): void;
  /** Closes a panel, replay, notice or search. False if there was none, and then the key is the page's. */
  escape(): boolean;
}

/** Keys that work anywhere on the table. */
const SHORTCUTS = new Map<string, "undo" | "redo" | "hint" | "showRules">([
  ["u", "undo"],
  ["z", "undo"],
  ["ctrl+z", "undo"],
  ["y", "redo"],
  ["ctrl+y", "redo"],
  ["ctrl+shift+z", "redo"],
  ["h", "hint"],
  ["?", "showRules"],
]);

/** Keys that work on the pile with the focus. */
const PILE_KEYS = new Map<string, (hand: Hand, pile: Pile) => void>([
  ["arrowup", (hand, pile) => hand.resize(pile, 1)],
  ["arrowdown", (hand, pile) => hand.resize(pile, -1)],
  ["m", (hand, pile) => hand.playBest(pile)],
  ["f", (hand, pile) => hand.sendTo("foundation", pile)],
  ["c", (hand, pile) => hand.sendTo("cell", pile)],
]);

/** Handles the keys pressed inside the table. Those that it has no use for are left to the page. */
export class Keyboard {
  /** The keys that are down and were kept from the page, which is not told of their release either. */
  readonly #kept = new Set<string>();
  readonly #commands: KeyCommands;
  /** Null while the cards cannot be played. */
  readonly #hand: () => Hand | null;

  constructor(commands: KeyCommands, hand: () => Hand | null) {
    this.#commands = commands;
    this.#hand = hand;
  }

  listen(root: HTMLElement): void {
    root.addEventListener("keydown", (event) => this.#down(event, root));
    for (const type of ["keypress", "keyup"] as const) {
      root.addEventListener(type, (event) => this.#kept.has(event.code) && event.stopPropagation());
    }
    root.addEventListener("paste", (event) => event.stopPropagation());
  }

  #down(event: KeyboardEvent, root: HTMLElement): void {
    const key = nameKey(event);
    const focused = event.target as HTMLElement;
    const action = this.#actionFor(key, focused, root);
    // A held key goes on moving the focus or the selection, but acts only once.
    if (action && (!event.repeat || key.startsWith("arrow"))) action();
    const isUsed = action || (key === "escape" && !event.isComposing && this.#escape());
    if (isUsed) event.preventDefault();
    if (isUsed || isNativeTo(focused, key)) {
      event.stopPropagation();
      this.#kept.add(event.code);
    } else {
      this.#kept.delete(event.code);
    }
  }

  #escape(): boolean {
    const hand = this.#hand();
    if (!hand?.selection) return this.#commands.escape();
    hand.select(null);
    return true;
  }

  #actionFor(key: string, focused: HTMLElement, root: HTMLElement): (() => void) | undefined {
    // Not left to the browser, which presses no button once a page has cancelled the key on its way in.
    if ((key === " " || key === "enter") && focused.matches("button")) return () => focused.click();
    const hand = this.#hand();
    if (!hand) return undefined;
    const shortcut = SHORTCUTS.get(key);
    if (shortcut) return () => this.#commands[shortcut]();
    if (key === "d" || key === "r") return () => hand.useStock();
    const pile = pileOf(focused);
    const pileAction = PILE_KEYS.get(key);
    if (pile && pileAction) return () => pileAction(hand, pile);
    const next = spotAfter(key, focused, root);
    return next ? () => next.focus({ preventScroll: true }) : undefined;
  }
}

/** Whether the browser needs the key here: to type in a field, or to scroll a panel. */
function isNativeTo(focused: HTMLElement, key: string): boolean {
  if (key === "tab" || key === "escape") return false;
  return (
    focused.matches("input, textarea, select") || (!/.\+/.test(key) && focused.closest(".panel") !== null)
  );
}

/** The pile that a spot's button stands for. */
function pileOf({ dataset: { role, index } }: HTMLElement): Pile | null {
  return role ? { role: role as Role, index: Number(index) } : null;
}

/** From anywhere, digits go to the columns 1 to 10, and W to the waste or the next cell. Arrows, Home and End go from spot to spot. */
function spotAfter(key: string, focused: HTMLElement, root: HTMLElement): HTMLElement | null | undefined {
  if (/^\d$/.test(key)) return root.querySelector<HTMLElement>(`[data-pile="${Number(key) || 10}"]`);
  const selector = key === "w" ? "[data-role=waste], [data-role=cell]" : "button.spot";
  const spots = [...root.querySelectorAll<HTMLElement>(selector)];
  const at = spots.indexOf(focused);
  if (key === "w") return spots[at + 1] ?? spots[0];
  const steps: Record<string, number> = { arrowleft: at - 1, arrowright: at + 1, home: 0, end: -1 };
  return at >= 0 && key in steps ? spots.at(steps[key] % spots.length) : null;
}
