import type { Move } from "../../engine/index.js";
import type { HelpContext } from "../help/words.js";
import { styles } from "./styles.js";
import { Walkthrough } from "./walkthrough.js";

/** Opens the review of some legal moves on the table's deal, with the visitor's leave, and says whether it did. */
export async function openReview(
  context: HelpContext,
  moves: readonly Move[],
  signal: AbortSignal,
): Promise<boolean> {
  const { table } = context;
  const { current } = table.model;
  const charge = current && (await table.gate.ask("review"));
  if (!charge || signal.aborted) return false;
  // Its timeline shows every move, so a winning line is told before anything is found in it.
  if (!current.hasWon && current.gameAfter(moves).result === "won") charge();
  table.addStyles(styles);
  table.notices.show(null);
  const walkthrough = new Walkthrough(context, current, moves, charge);
  signal.addEventListener("abort", () => walkthrough.pause());
  table.overlays.open({ replay: walkthrough });
  return true;
}
