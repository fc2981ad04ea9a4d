import type { Game } from "../../engine/index.js";
import type { AccountEvent } from "../device/outbox.js";

/**
 * Why the game on the table has changed. `start` is the first move of an attempt. `restore` brings back another
 * attempt, and `elsewhere` what was played in another tab, before a consent, or by the player who has just signed in.
 */
export type Cause = "start" | "move" | "undo" | "restart" | "load" | "restore" | "elsewhere";

export interface Played {
  type: "played";
  cause: Cause;
  before: Game;
  after: Game;
}

export type ModelEvent =
  /** Other cards are on the table, or another player's. */
  { type: "cleared" } | { type: "ready" } | Played | { type: "assisted" } | AccountEvent;
