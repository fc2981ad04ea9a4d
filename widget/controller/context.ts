import type { Move } from "../../engine/index.js";
import type { TableModel } from "../model/table-model.js";
import type { Styles } from "../view/css.js";
import type { Notices } from "./notices.js";
import type { Overlays } from "./overlays.js";
import type { Texts } from "./texts.js";

export type PanelName = "menu" | "rules" | "picker" | "player" | "results" | "leaderboard";

export type Question = "hint" | "can-win" | "take-back";

/** The host's wishes that only the looks depend on. The model has the rest. */
export interface Display {
  theme: string;
  noHints: boolean;
  noLeaderboard: boolean;
  /** Absolute. */
  shareUrl: URL | null;
}

/** What a button can do to the game. */
export interface Moves {
  /** Plays a move, or says why not. Redeals that leave no choice follow by themselves. */
  play(move: Move): boolean;
  undo(): void;
  redo(): void;
  restart(): void;
}

/** What a button can ask of the lazy parts. Each says so if its part cannot be loaded. */
export interface Features {
  show(name: PanelName): Promise<void>;
  /** Shows legal moves on the table's deal. */
  watch(moves: readonly Move[]): Promise<boolean>;
  /** Walks through legal moves on the table's deal, with the coach's remarks. */
  review(moves: readonly Move[]): Promise<boolean>;
  ask(question: Question): Promise<void>;
  /** Finds a deal on the device, in place of one that the server does not give. */
  dealLocally(): void;
}

/** The parts of a table that others work with. Each picks those that it needs. */
export interface TableContext {
  readonly model: TableModel;
  readonly display: Display;
  readonly texts: Texts;
  readonly notices: Notices;
  readonly overlays: Overlays;
  readonly moves: Moves;
  readonly features: Features;
  addStyles(styles: Styles): void;
  requestRender(): void;
}
