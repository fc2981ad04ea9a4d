import type { Game, Move, Pile, Position, Reason, Role, Rules } from "../../engine/index.js";
import type { BoardText, MoveWords } from "../../locales/en.js";
import type { Fan } from "./layout/fan.js";
import type { CardSize, Places, Room } from "./layout/geometry.js";

/** One way to set out a game. The table takes the one that allows the widest cards. */
export interface Scheme {
  /** The room that it wants, in widths of a card. */
  across: number;
  down: number;
  /** Without it, the scheme suits any felt. */
  suits?(felt: Room): boolean;
  /** `left` gives the left edge of each of the `across` columns. */
  arrange(room: Room, card: CardSize, left: (column: number) => number, game: Game): Places;
}

/** One rule of a lesson, and the piles that are lit while it is told. All of them are, so that it points at no move. */
export interface Step {
  about: Role;
  words: string;
}

/** All that the table must know about a game beyond its rules. */
export interface GameDesign {
  schemes: Scheme[];
  fan: Fan;
  /** What is tinted: the cards that cannot be lifted, or those that the foundations take next. */
  tints?: "blocked" | "wanted";
  /** How much a tap likes a legal move, in whole numbers. */
  merit(position: Position, target: Pile, source: Pile): number;
  /** Whether a tapped card with no place of its own may leave with the cards of its run that lie under it. */
  tapTakesRun: boolean;
  /** Why a covered card cannot be lifted. */
  notARun: Reason;
  /** Words for a refused move, where the game has better ones than the reason's own. */
  explain?(text: BoardText & MoveWords, game: Game, move: Move): string | null;
  /** Legal moves that no ending can do without, or do better than. Finish plays nothing else. */
  plainMoves(game: Game): Move[];
  lesson(text: BoardText["lesson"], rules: Rules): Step[];
}
