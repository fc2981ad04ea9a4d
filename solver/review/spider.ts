import type { Game, Move } from "../../engine/index.js";
import type { Work } from "../task.js";
import { findMissedChances } from "./chances.js";
import { judgeEnding } from "./ending.js";
import type { Findings } from "./moments.js";
import { findWastedMoves } from "./wasted.js";

/** The progress after the first part, and after the second. The solver's searches take the rest. */
const WASTE_DONE = 0.05;
const CHANCES_DONE = 0.2;
const SEARCH_SHARE = 0.7;

/** The quickest findings come first, so that there is something to read while the solver works. */
export function* reviewSpider(
  history: readonly Game[],
  moves: readonly Move[],
  findings: Findings,
): Work<void> {
  yield* findWastedMoves(history, moves, findings);
  findings.advanceTo(WASTE_DONE);
  yield* findMissedChances(history, moves, findings);
  findings.advanceTo(CHANCES_DONE);
  if (history[moves.length].result === "won") return;
  findings.add(
    yield* judgeEnding(history, moves, (share) => findings.advanceTo(CHANCES_DONE + share * SEARCH_SHARE)),
  );
}
