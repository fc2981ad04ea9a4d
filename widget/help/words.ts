import { type Card, type Game, type Move, rankOf, suitOf } from "../../engine/index.js";
import { help } from "../../locales/en.js";
import type { ExplainedPlan, Hint, HintReason } from "../../solver/index.js";
import type { TableContext } from "../controller/context.js";
import type { Text } from "../controller/texts.js";
import { describeMove } from "../games/describe.js";

export type Words = Text & typeof help;

export const wordsOf = ({ texts }: Pick<TableContext, "texts">): Words => texts.with(help);

export const sentences = (...parts: string[]): string => parts.filter(Boolean).join(" ");

export const nameMove = (words: Words, game: Game, move: Move): string =>
  "from" in move ? describeMove(words, game, move) : words.stockHints[move.kind];

/** What to do, why, and what that rests on. */
export function describeHint(words: Words, game: Game, hint: Hint): string {
  const { moves, played, move, basis } = hint;
  const heading = moves.length > 1 ? words.planStep(played + 1, moves.length) : words.hintIs;
  return sentences(heading, nameMove(words, game, move), describeReasons(words, hint), words.bases[basis]);
}

export function describeReasons(words: Words, { moves, reasons }: ExplainedPlan): string {
  const [first] = reasons;
  if (first.kind === "deals") return first.isLastResort ? words.dealAsLastResort : words.dealAnyway;
  if (first.kind === "redeals") return words.nothingElse;
  const aims = reasons.flatMap((reason) => nameAim(words, reason) ?? []);
  return moves.length > 1 ? words.planDoes(aims) : words.moveDoes(aims);
}

/** Null for the stock's moves, which have sentences of their own. */
function nameAim(words: Words, reason: HintReason): string | null {
  const { aims } = words;
  const nameCard = (card: Card): string => words.card(rankOf(card), suitOf(card));
  switch (reason.kind) {
    case "completes-run":
      return aims.completesRun;
    case "turns-up":
      return aims.turnsUp(reason.column + 1);
    case "empties-column":
      return aims.emptiesColumn(reason.column + 1);
    case "joins-suit":
      return aims.joinsSuit;
    case "sorts":
      return aims.sorts(reason.column + 1);
    case "fills-columns":
      return aims.fillsColumns;
    case "tidies":
      return aims.tidies;
    case "prepares":
      return aims.prepares;
    case "to-foundation":
      return aims.toFoundation;
    case "frees":
      return aims.frees(nameCard(reason.card));
    case "due-anyway":
      return aims.dueAnyway;
    case "uncovers":
      return aims.uncovers(nameCard(reason.card));
    case "deals":
    case "redeals":
      return null;
  }
}
