import type { Move } from "../../engine/index.js";
import type { TableContext } from "../controller/context.js";
import { styles } from "./styles.js";
import { Walkthrough } from "./walkthrough.js";

/** Opens the review of some legal moves on the table's deal, and says whether there was a deal. */
export function openReview(table: TableContext, moves: readonly Move[], signal: AbortSignal): boolean {
  const { current } = table.model;
  if (!current) return false;
  table.addStyles(styles);
  table.notices.show(null);
  const walkthrough = new Walkthrough(table, current, moves);
  signal.addEventListener("abort", () => walkthrough.pause());
  table.overlays.open({ replay: walkthrough });
  return true;
}
