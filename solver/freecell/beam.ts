import type { PackedMove } from "../packed-move.js";
import type { Work } from "../task.js";
import { Appraiser } from "./appraiser.js";
import { STEPS_PER_PAUSE } from "./best-first.js";
import { Level } from "./level.js";
import { listMoves, MOST_MOVES, NO_MOVE, sendAllUp, sendSafeUp, THEN_ALL_UP, type Turn } from "./moves.js";
import { NO_NODE, type Node, ROOT, type Tree } from "./tree.js";
import type { Weights } from "./weights.js";

/** By how much a guess may overrate a move's cost. */
const GUESS_MARGIN = 20;

/**
 * Looks for a short win. Every win sends the same cards up, so only the other moves count: each level holds the best
 * positions after one more of those.
 */
export class Beam {
  /** Whether any position was dropped for want of width. If not, a wider beam would do no better. */
  wasCrowded = false;
  private readonly tree: Tree;
  private readonly appraiser: Appraiser;
  private readonly width: number;
  private readonly moves = new Int32Array(MOST_MOVES);
  private next: Level;
  /** How many more moves a position of the next level may need. */
  private movesLeft: number;

  /** It looks only for wins with at most `mostMoves` moves to columns and cells. */
  constructor(tree: Tree, weights: Weights, width: number, mostMoves: number) {
    tree.clear();
    this.tree = tree;
    this.appraiser = new Appraiser(tree.board, weights);
    this.width = width;
    this.next = new Level(width);
    this.movesLeft = mostMoves;
  }

  /** Says whether it has won. If so, the board is left in the won position. */
  *search(): Work<boolean> {
    const { tree } = this;
    this.next.add(ROOT, 0);
    if (this.offerEndings(ROOT, NO_MOVE)) return true;
    let counted = 0;
    for (let nodes = this.takeLevel(); nodes.length > 0 && this.movesLeft >= 0; nodes = this.takeLevel()) {
      for (const node of nodes) {
        if (tree.isFull) return false;
        const hasWon = this.expand(node);
        if (hasWon || tree.size - counted >= STEPS_PER_PAUSE) {
          yield tree.size - counted;
          counted = tree.size;
        }
        if (hasWon) return true;
      }
    }
    yield tree.size - counted;
    return false;
  }

  private takeLevel(): Node[] {
    const level = this.next;
    this.next = new Level(this.width);
    this.movesLeft--;
    this.wasCrowded ||= level.isFull;
    return level.nodes();
  }

  /** Says whether it has met a win. */
  private expand(node: Node): boolean {
    const { tree, moves } = this;
    const { board } = tree;
    tree.visit(node);
    const { played } = board;
    const count = this.listPromising();
    for (let i = 0; i < count; i++) {
      board.play(moves[i]);
      if (this.offerEndings(node, moves[i])) return true;
      board.rewind(played);
    }
    return false;
  }

  /** Most moves are clearly too poor for the next level, and a guess finds that out without playing them. */
  private listPromising(): number {
    const { moves, appraiser, next } = this;
    const count = listMoves(this.tree.board, moves);
    const cost = appraiser.cost() - GUESS_MARGIN;
    let kept = 0;
    for (let i = 0; i < count; i++)
      if (next.admits(cost + appraiser.guess(moves[i]))) moves[kept++] = moves[i];
    return kept;
  }

  /** After a move, either every card goes up that can, or only the safe ones do. */
  private offerEndings(parent: Node, move: PackedMove): boolean {
    const { board } = this.tree;
    sendSafeUp(board);
    const afterSafe = board.played;
    sendAllUp(board);
    if (board.isWon) return true;
    this.offer(parent, move | THEN_ALL_UP);
    if (board.played === afterSafe) return false;
    board.rewind(afterSafe);
    this.offer(parent, move);
    return false;
  }

  private offer(parent: Node, turn: Turn): void {
    const cost = this.appraiser.cost();
    if (!this.next.admits(cost) || this.appraiser.movesNeeded > this.movesLeft) return;
    const node = this.tree.add(parent, turn);
    if (node !== NO_NODE) this.next.add(node, cost);
  }
}
