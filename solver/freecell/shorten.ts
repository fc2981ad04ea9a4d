import { type PackedMove, toOf } from "../packed-move.js";
import type { Task, Work } from "../task.js";
import { Beam } from "./beam.js";
import { Board, engineMove, FIRST_FOUNDATION } from "./board.js";
import { sendSafeUp } from "./moves.js";
import { Tree } from "./tree.js";
import { jittered, SHORT, type Weights } from "./weights.js";

const NARROW = 64;
const MOST_WIDTH = 30_000;
const JITTER = 0.25;
/** How much more of the known win each narrow beam keeps than the one before. */
const STRIDE = 4;

interface Pass {
  /** The first moves of a known win, after which the beam starts. */
  kept: readonly PackedMove[];
  weights: Weights;
  width: number;
}

const countAsides = (line: readonly PackedMove[]): number =>
  line.filter((move) => toOf(move) < FIRST_FOUNDATION).length;

/** Reports ever shorter wins, until the budget ends or a wider search could do no better. */
export function* shorten(task: Task, win: readonly PackedMove[]): Work<void> {
  let best = win;

  function* search({ kept, weights, width }: Pass): Work<{ isLast: boolean; steps: number }> {
    const board = new Board(task.game.position);
    for (const move of kept) board.play(move);
    sendSafeUp(board);
    const tree = new Tree(board);
    const beam = new Beam(tree, weights, width, countAsides(best) - countAsides(kept) - 1);
    if (yield* beam.search()) {
      best = board.line();
      task.found(best.map(engineMove));
    }
    return { isLast: !beam.wasCrowded && kept.length === 0, steps: tree.size };
  }

  // In a hard game a beam runs into dead ends, so it is led further and further along the way that is known.
  let stepsPerWidth = 1;
  for (let count = 0; best === win && countAsides(win.slice(count)) > 0; count += STRIDE) {
    const { isLast, steps } = yield* search({ kept: win.slice(0, count), weights: SHORT, width: NARROW });
    if (isLast) return;
    stepsPerWidth = Math.max(stepsPerWidth, steps / NARROW);
  }

  for (let pass = 0; countAsides(best) > 0; pass++) {
    const affordable = Math.floor((0.9 * task.stepsLeft()) / stepsPerWidth);
    const width = Math.min(Math.max(affordable, NARROW), MOST_WIDTH);
    const weights = pass === 0 ? SHORT : jittered(SHORT, JITTER, pass);
    const { isLast, steps } = yield* search({ kept: [], weights, width });
    if (isLast) return;
    stepsPerWidth = steps / width;
  }
}
