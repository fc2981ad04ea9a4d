import { formatLog, type Game, type Move } from "../../engine/index.js";
import type { GameSolver } from "../game-solver.js";
import type { Work } from "../task.js";
import { untangled } from "./explain.js";
import { chancesIn, savingsIn, withSafeMoves, withSaving } from "./judgement.js";
import { after, type Stretch } from "./lines.js";
import type { Prover } from "./prover.js";

/**
 * Mends a stretch until the judgement finds nothing in it, so that a review never faults a hint.
 * @param prover if given, a mend is made only where it keeps the win.
 */
export function* polish(solver: GameSolver, { start, moves }: Stretch, prover?: Prover): Work<Move[]> {
  const tried = new Set([formatLog(moves)]);
  let line = [...moves];

  function* adopts(mended: Move[] | null): Work<boolean> {
    if (!mended || tried.has(formatLog(mended))) return false;
    tried.add(formatLog(mended));
    if (prover && !(yield* prover.keepsWin(after(start, mended), after(start, line)))) return false;
    line = mended;
    return true;
  }

  while (yield* mendOnce(solver, start, line, adopts));
  return line;
}

/** The dearest kind of mend comes last. */
function* mendOnce(
  solver: GameSolver,
  start: Game,
  moves: readonly Move[],
  adopts: (mended: Move[] | null) => Work<boolean>,
): Work<boolean> {
  const stretch = { start, moves };
  if (yield* adopts(withSafeMoves(solver, stretch))) return true;
  if (yield* adopts(untangled(solver, stretch))) return true;
  for (const saving of savingsIn(solver, stretch)) {
    if (saving && (yield* adopts(withSaving(moves, saving)))) return true;
    yield 1;
  }
  for (const { line } of yield* chancesIn(solver, stretch)) if (yield* adopts(line)) return true;
  return false;
}
