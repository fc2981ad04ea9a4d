import type { Game } from "../../engine/index.js";
import type { help } from "../../locales/en.js";
import type { AnyReason, GameSolver } from "../../solver/game-solver.js";
import type { Text } from "../controller/texts.js";

export type Words = Text & typeof help;

/** All that the table's help needs to know of one game. */
export interface GameHelp<Reason extends AnyReason = AnyReason, Texts extends object = object> {
  readonly solver: GameSolver<unknown, Reason>;
  /** The game's own texts, in English. */
  readonly texts: Texts;
  /** Why a plan of so many moves is made, in whole sentences. */
  sayWhy(words: Words & Texts, reasons: readonly Reason[], moveCount: number, game: Game): string;
}
