import type { Move, Position } from "../../engine/index.js";
import type { Arrangement, Room, Size } from "./geometry.js";

/** One way to set out a game. The table takes the one that allows the widest cards. */
export interface Scheme {
  /** The room that it wants, in widths of a card. */
  across: number;
  down: number;
  /** In a lower felt it is not considered. */
  leastHeight?: number;
  /** `left` gives the left edge of each of the `across` columns. */
  arrange(room: Room, card: Size, left: (column: number) => number, position: Position): Arrangement;
}

/** All that the table must know about a game beyond its rules. */
export interface GameDesign {
  /** What a press on the stock plays. */
  stockMove: Move;
  /** Whether the player moves cards to the foundations. If not, they go there by themselves. */
  buildsFoundations: boolean;
  schemes: Scheme[];
}
