import type { Position } from "../../engine/index.js";
import type { Task, Work } from "../task.js";
import { Beam } from "./beam.js";
import { BestFirst } from "./best-first.js";
import { Board } from "./board.js";
import { sendSafeUp } from "./moves.js";
import { Tree } from "./tree.js";
import { jittered, QUICK, SHORT } from "./weights.js";

/** A search that goes astray early is slow to come back, so it starts afresh with other weights after these steps. */
const RESTARTS = [400, 400, 500, 700, 1000, 1500, 2000, 3000, 5000, 8000, 12_000, 20_000];
const RESTART_JITTER = 0.7;

const FIRST_WIDTH = 64;
const MOST_WIDTH = 30_000;
const BEAM_JITTER = 0.25;

/** A tree whose root is a position once its safe cards have gone up. */
export function treeOf(position: Position): Tree {
  const board = new Board(position);
  sendSafeUp(board);
  return new Tree(board);
}

export function* solveFreecell(task: Task): Work<"exhausted" | "stopped"> {
  const tree = treeOf(task.game.position);
  const { board } = tree;
  const outcome = board.isWon ? "won" : yield* findWin(tree);
  if (outcome !== "won") return outcome;
  task.found(board.line());
  if (task.short) yield* shorten(task, tree);
  return "stopped";
}

function* findWin(tree: Tree): Work<"won" | "exhausted" | "stopped"> {
  for (const [attempt, steps] of RESTARTS.entries()) {
    const weights = attempt === 0 ? QUICK : jittered(QUICK, RESTART_JITTER, attempt);
    const outcome = yield* new BestFirst(tree, weights).search(steps);
    if (outcome !== "stopped") return outcome;
  }
  return yield* new BestFirst(tree, QUICK).search(Infinity);
}

/** Starts from a won board. A narrow beam measures what width costs, and the next is as wide as the budget allows. */
function* shorten(task: Task, tree: Tree): Work<void> {
  const { board } = tree;
  const { piles, cells = [] } = task.game.position;
  const movesUp = [...piles, ...cells].flat().length;
  let shortest = board.played;
  let width = FIRST_WIDTH;
  for (let pass = 0; shortest > movesUp; pass++) {
    const weights = pass < 2 ? SHORT : jittered(SHORT, BEAM_JITTER, pass);
    const beam = new Beam(tree, weights, width, shortest - movesUp - 1);
    if (yield* beam.search()) {
      shortest = board.played;
      task.found(board.line());
    }
    if (!beam.wasCrowded) return;
    const affordable = Math.floor((0.9 * width * task.stepsLeft()) / tree.size);
    width = Math.min(Math.max(affordable, FIRST_WIDTH), MOST_WIDTH);
  }
}
