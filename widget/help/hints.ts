import type { Move } from "../../engine/index.js";
import type { Hint } from "../../solver/advice/adviser.js";
import type { NoWin } from "../../solver/advice/prover.js";
import type { AnyReason } from "../../solver/game-solver.js";
import type { Inquiry } from "./inquiry.js";
import { showPlan } from "./plan.js";
import { describeReasons, sentences } from "./words.js";

/** `movesLeft` is given where only the number of moves is at stake, so that the solver's line is a shortest one. */
type Found = Hint<AnyReason> & { movesLeft?: number };

/** The Hint button. Without a move to show, it costs what "Can I still win?" would. */
export async function giveHint(inquiry: Inquiry): Promise<void> {
  const { game, playthrough } = inquiry;
  const charge = await inquiry.askLeave(
    "hint",
    game.result === "lost" || playthrough.deal.status === "unwinnable",
  );
  const hint = charge && (await search(inquiry));
  if (!hint) return;
  if (typeof hint !== "string" || (hint === "unwinnable" && !inquiry.isAboutDeal)) charge();
  if (typeof hint === "string") inquiry.tellNoWin(hint);
  else showHint(inquiry, hint);
}

/** The host's call. It gives only a move of a winning line, and costs nothing where it has none. */
export async function giveProvenHint(inquiry: Inquiry): Promise<Move | null> {
  const charge = await inquiry.askLeave("hint", false);
  const hint = charge && (await search(inquiry));
  if (!hint) return null;
  if (typeof hint === "string" || hint.basis === "unproven") {
    inquiry.tellNoWin(typeof hint === "string" ? hint : "gave-up");
    return null;
  }
  charge();
  showHint(inquiry, hint);
  return hint.move;
}

function search(inquiry: Inquiry): Promise<Found | NoWin | null> {
  const { game, adviser, signal } = inquiry;
  const find = async (): Promise<Found | NoWin | null> => {
    const hint = await adviser.hint(game.moves, { signal });
    if (typeof hint === "string") return hint === "won" ? null : hint;
    const line = game.rules.decidedByDeal ? await adviser.winningLine(game.moves, { signal }) : null;
    return Array.isArray(line) ? { ...hint, movesLeft: line.length } : hint;
  };
  return inquiry.wait("thinking", find());
}

function showHint(inquiry: Inquiry, hint: Found): void {
  const { moves, played, basis, movesLeft } = hint;
  const mayGoBack = basis === "unproven" && inquiry.game.moves.length > 0;
  showPlan(inquiry, {
    moves,
    played,
    heading: (words) => words.hintIs,
    why: (words, game) =>
      sentences(
        describeReasons(inquiry, game, hint),
        words.bases[basis],
        movesLeft !== undefined && words.shortest(movesLeft),
      ),
    moreActions: (words) =>
      mayGoBack ? [{ label: words.goBack, run: () => inquiry.table.features.ask("take-back") }] : [],
  });
}
