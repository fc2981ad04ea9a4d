import type { Position } from "../../engine/index.js";
import type { Task, Work } from "../task.js";
import { BestFirst } from "./best-first.js";
import { Board, engineMove } from "./board.js";
import { sendSafeUp } from "./moves.js";
import { shorten } from "./shorten.js";
import { Tree } from "./tree.js";
import { jittered, QUICK, WARY } from "./weights.js";

/** Four games in five are won within this many steps. */
const FIRST_STEPS = 90;
/** A search that goes astray early is slow to come back, so it starts afresh with other weights after these steps. */
const RESTARTS = [300, 300, 300, 400, 500, 700, 1000, 1500, 2000, 3000, 5000, 8000, 12_000, 20_000];
const RESTART_JITTER = 0.6;

const ATTEMPTS = [
  { weights: QUICK, steps: FIRST_STEPS },
  ...RESTARTS.map((steps, i) => ({ weights: i === 0 ? WARY : jittered(WARY, RESTART_JITTER, i), steps })),
  { weights: WARY, steps: Infinity },
];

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
  task.found(board.line().map(engineMove));
  if (task.short) yield* shorten(task, board.line());
  return "stopped";
}

function* findWin(tree: Tree): Work<"won" | "exhausted" | "stopped"> {
  for (const { weights, steps } of ATTEMPTS) {
    const outcome = yield* new BestFirst(tree, weights).search(steps);
    if (outcome !== "stopped") return outcome;
  }
  return "stopped";
}
