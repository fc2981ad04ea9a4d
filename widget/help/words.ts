import { type Game, isTransfer, type Move } from "../../engine/index.js";
import type { ExplainedPlan } from "../../solver/advice/explain.js";
import type { AnyReason } from "../../solver/game-solver.js";
import type { TableContext } from "../controller/context.js";
import { describeMove } from "../games/index.js";
import type { GameHelp, Words } from "./game-help.js";

/** A table, and the help for its game. */
export interface HelpContext {
  readonly table: TableContext;
  readonly help: GameHelp;
}

export const wordsOf = ({ table, help }: HelpContext): Words => table.texts.with(help.texts) as Words;

export const sentences = (...parts: (string | false)[]): string => parts.filter(Boolean).join(" ");

/** "It does this and that", or "The plan does". */
export const sayAims = (words: Words, aims: string[], moveCount: number): string =>
  moveCount > 1 ? words.planDoes(aims) : words.moveDoes(aims);

export function nameMove(words: Words, game: Game, move: Move): string {
  if (isTransfer(move)) return describeMove(words, game, move);
  return (game.rules.piles.waste > 0 ? words.drawHints : words.stockHints)[move.kind];
}

export function describeReasons(context: HelpContext, game: Game, plan: ExplainedPlan<AnyReason>): string {
  const words = wordsOf(context);
  const { moves, reasons } = plan;
  if (reasons[0].kind === "prepares") return sayAims(words, [words.aims.prepares], moves.length);
  return context.help.sayWhy(words, reasons, moves.length, game);
}
