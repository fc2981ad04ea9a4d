import type { DealSummary } from "../../client/index.js";
import type { Game } from "../../engine/index.js";
import type { AccountEvent } from "../device/outbox.js";

/**
 * Why the game on the table has changed. `restore` brings back a game from before its restart, and `catch-up` one
 * that was played elsewhere: in another tab, before a consent, or by the player who has just signed in.
 */
export type Cause = "move" | "undo" | "restart" | "load" | "restore" | "catch-up";

export type ModelEvent =
  /** Other cards are on the table, or another player's. */
  | { type: "cleared" }
  | { type: "ready"; deal: DealSummary }
  | { type: "played"; cause: Cause; before: Game; after: Game }
  | AccountEvent;
