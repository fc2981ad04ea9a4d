import type { Work } from "../task.js";
import { Appraiser } from "./appraiser.js";
import { Frontier } from "./frontier.js";
import { listMoves, listMovesUp, MOST_MOVES, playTurn } from "./moves.js";
import { NO_NODE, type Node, ROOT, type Tree } from "./tree.js";
import type { Weights } from "./weights.js";

/** A search lets its caller pause it after about this many steps. */
export const STEPS_PER_PAUSE = 500;

/** Always goes on from the position that looks best. It drops none, so if it runs out of them there is no win. */
export class BestFirst {
  private readonly tree: Tree;
  private readonly appraiser: Appraiser;
  private readonly turnCost: number;
  private readonly frontier = new Frontier();
  private readonly moves = new Int32Array(MOST_MOVES);

  constructor(tree: Tree, weights: Weights) {
    tree.clear();
    this.tree = tree;
    this.appraiser = new Appraiser(tree.board, weights);
    this.turnCost = weights.turn;
    this.frontier.push(ROOT, 0);
  }

  /** After a win, the board is left in the won position. */
  *search(mostSteps: number): Work<"won" | "exhausted" | "stopped"> {
    const { tree } = this;
    while (tree.size < mostSteps && !tree.isFull) {
      const before = tree.size;
      const outcome = this.advance(Math.min(before + STEPS_PER_PAUSE, mostSteps));
      yield tree.size - before;
      if (outcome) return outcome;
    }
    return "stopped";
  }

  private advance(untilSize: number): "won" | "exhausted" | null {
    while (this.tree.size < untilSize && !this.tree.isFull) {
      const node = this.frontier.pop();
      if (node === NO_NODE) return "exhausted";
      if (this.expand(node)) return "won";
    }
    return null;
  }

  /** Says whether one of the node's moves wins. */
  private expand(node: Node): boolean {
    const { tree, moves } = this;
    const { board } = tree;
    tree.visit(node);
    const { played } = board;
    const spent = this.turnCost * tree.depthOf(node);
    const count = listMovesUp(board, moves, listMoves(board, moves));
    for (let i = 0; i < count; i++) {
      playTurn(board, moves[i]);
      if (board.isWon) return true;
      const child = tree.add(node, moves[i]);
      if (child !== NO_NODE) this.frontier.push(child, spent + this.appraiser.cost());
      board.rewind(played);
    }
    return false;
  }
}
