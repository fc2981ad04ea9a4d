import { BucketQueue } from "../queue.js";
import type { Work } from "../task.js";
import { Appraiser } from "./appraiser.js";
import { listMoves, listMovesUp, MOST_MOVES, playTurn } from "./moves.js";
import { NO_NODE, type Node, ROOT, type Tree } from "./tree.js";
import type { Weights } from "./weights.js";

/** A search lets its caller pause it after about this many steps. */
export const STEPS_PER_PAUSE = 500;

/** Making a queue takes as long as winning an easy game, so a search that stayed small leaves its own for the next. */
const spareQueues: BucketQueue[] = [];

/** Always tries the move that looks best, from any position so far. It drops none, so if they run out there is no win. */
export class BestFirst {
  private readonly tree: Tree;
  private readonly appraiser: Appraiser;
  private readonly turnCost: number;
  /** The moves that have not been tried, each with its node. */
  private readonly untried = spareQueues.pop() ?? new BucketQueue();
  private readonly moves = new Int32Array(MOST_MOVES);

  constructor(tree: Tree, weights: Weights) {
    tree.clear();
    this.tree = tree;
    this.appraiser = new Appraiser(tree.board, weights);
    this.turnCost = weights.turn;
    this.expand(ROOT);
  }

  /** It runs once. After a win, the board is left in the won position. */
  *search(mostSteps: number): Work<"won" | "exhausted" | "stopped"> {
    const { tree, untried } = this;
    let outcome: "won" | "exhausted" | null = null;
    while (!outcome && tree.size < mostSteps && !tree.isFull) {
      const before = tree.size;
      outcome = this.advance(Math.min(before + STEPS_PER_PAUSE, mostSteps));
      yield tree.size - before;
    }
    if (tree.size <= STEPS_PER_PAUSE) {
      untried.clear();
      spareQueues.push(untried);
    }
    return outcome ?? "stopped";
  }

  private advance(untilSize: number): "won" | "exhausted" | null {
    const { tree, untried } = this;
    while (tree.size < untilSize && !tree.isFull) {
      if (!untried.pop()) return "exhausted";
      const { value: parent, detail: move } = untried;
      tree.visit(parent);
      playTurn(tree.board, move);
      if (tree.board.isWon) return "won";
      const node = tree.add(parent, move);
      if (node === NO_NODE) continue;
      tree.stayAt(node);
      this.expand(node);
    }
    return null;
  }

  private expand(node: Node): void {
    const { tree, moves, appraiser } = this;
    const cost = this.turnCost * tree.depthOf(node) + appraiser.cost();
    const count = listMovesUp(tree.board, moves, listMoves(tree.board, moves));
    for (let i = 0; i < count; i++) this.untried.push(cost + appraiser.guess(moves[i]), node, moves[i]);
  }
}
