import type { Game, Move } from "../../engine/index.js";
import type { BoardText } from "../../locales/en.js";
import type { HandCommands } from "../games/play/hand.js";
import type { KeyCommands } from "../input/keyboard.js";

export interface Action {
  label: string;
  run(): unknown;
  /** Whether it is made to be pressed again and again, so that both halves of a double tap count. */
  repeats?: boolean;
}

export interface Tool extends Action {
  icon: string;
  isEnabled: boolean;
}

export interface Figure {
  name: string;
  value: string;
  /** Makes it a button. */
  explain?(): void;
}

export interface Notice {
  message: string;
  actions?: Action[];
  /** Without it, the notice has no button to close it. */
  close?(): void;
  /** From 0 to 1. */
  progress?: number;
}

/** A game on the felt. */
export interface Play {
  /** Only its identity counts: a new one means new cards. */
  deal: object;
  game: Game;
  /** False in a replay or review. */
  isPlayable: boolean;
  /** A hinted move, or a plan's moves in order. The first is legal now. */
  shown: readonly Move[];
  /** The move that was played here, to be set against those. */
  played?: Move | null;
  /** Present while the rules are to be taught. */
  lesson?: { end(): void } | null;
  fourColour: boolean;
  tapSelects: boolean;
  largeRanks: boolean;
  rightHanded: boolean;
  sounds: boolean;
}

/** All that the surface shows. */
export interface TableState {
  text: BoardText;
  language: string;
  theme: string;
  /** `open` makes the title a button, and `hint` says what that does. `back` leads to the page's own deal. */
  title: { name: string; detail: string; hint: string; open?(): void; back?: Action };
  figures: Figure[];
  tools: Tool[];
  /** If not null, a template that takes the place of the tools. */
  controls: unknown;
  /** Null under a panel. */
  notice: Notice | null;
  /** A new object is a new panel. The rest of the table is inert meanwhile. */
  panel: { render(): unknown } | null;
  /** The live region's text. */
  spoken: string;
  /** Null until there is a deal. */
  table: Play | null;
}

/** All that the surface asks for. */
export interface TableCommands extends HandCommands, KeyCommands {
  /** Whether the table can be seen at all. */
  setVisible(isVisible: boolean): void;
}
