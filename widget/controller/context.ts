import type { DealSummary } from "../../client/index.js";
import type { Game, Move } from "../../engine/index.js";
import type { DealRequest } from "../device/deals.js";
import type { TableModel } from "../model/table-model.js";
import type { Styles } from "../view/css.js";
import type { Notices } from "./notices.js";
import type { Overlays } from "./overlays.js";
import type { Texts } from "./texts.js";

export type PanelName =
  "menu" | "rules" | "picker" | "player" | "settings" | "results" | "details" | "leaderboard";

export type Question = "hint" | "can-win" | "take-back";

/** The host's wishes that only the looks depend on. The model has the rest. */
export interface Display {
  theme: string;
  noHints: boolean;
  noLeaderboard: boolean;
  /** Both are absolute. */
  shareUrl: URL | null;
  loginUrl: URL | null;
}

/** What the visitor can do to the game. Nothing is done if another tab has just changed the cards. */
export interface Moves {
  /** Plays moves as one step of Undo, with those that follow by themselves; or none, and says why. */
  play(...moves: Move[]): boolean;
  /** Plays the rest of a game that needs no more choices. */
  finish(): void;
  undo(): void;
  redo(): void;
  restart(): void;
  /** Goes back to the position after `count` moves, from where Redo leads forward again. */
  rewind(count: number): boolean;
  /** Goes on from a game of this deal: by going back if it is part of the visitor's, or else as a new attempt. */
  retryFrom(game: Game): void;
}

export type HelpKind = "hint" | "answer" | "review";

/** Marks the deal as assisted. Help calls it when it has something to tell, and not before. */
export type Charge = () => void;

/** The one way to mark a deal as assisted. */
export interface Gate {
  /** Asks the visitor, unless they have nothing to lose. Gives null if they decline, or do something else. */
  ask(kind: HelpKind): Promise<Charge | null>;
}

/** What the parts that load later can do. Each says so if its part cannot be loaded. */
export interface Features {
  show(name: PanelName): Promise<void>;
  /** Shows legal moves on the table's deal. A win is help for a player who has none of their own. */
  watch(moves: readonly Move[]): Promise<boolean>;
  /** Shows the solver's line, which is help for any later attempt. */
  watchSolution(moves: readonly Move[]): Promise<boolean>;
  /** Walks through legal moves on the table's deal, with the coach's remarks. */
  review(moves: readonly Move[]): Promise<boolean>;
  ask(question: Question): Promise<void>;
  /** Finds a deal on the device, in place of one that the server does not give. */
  dealLocally(): void;
}

/** What the parts of a table work with. Each picks what it needs. */
export interface TableContext {
  /** For reading. The game changes through `moves`, and the deal through `choose`. */
  readonly model: TableModel;
  readonly display: Display;
  readonly texts: Texts;
  readonly notices: Notices;
  readonly overlays: Overlays;
  readonly moves: Moves;
  readonly gate: Gate;
  readonly features: Features;
  /** Opens the visitor's choice of deal, and returns true, unless the host cancels it. */
  choose(deal: DealRequest | DealSummary): boolean;
  /** Tells the host that a result was shared. */
  shared(): void;
  addStyles(styles: Styles): void;
  requestRender(): void;
}
