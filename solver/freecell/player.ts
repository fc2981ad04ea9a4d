// A model of a good player, from whose games come a deal's target and its difficulty.
import type { Position } from "../../engine/index.js";
import { BucketQueue } from "../queue.js";
import { Appraiser } from "./appraiser.js";
import { Level } from "./level.js";
import { listMoves, listMovesUp, MOST_MOVES, playTurn } from "./moves.js";
import { treeOf } from "./solve.js";
import { NO_NODE, type Node, ROOT, type Tree } from "./tree.js";
import { jittered, PLAIN, type Weights } from "./weights.js";

/** A player looks this many moves ahead, and follows this many lines at a time. */
const FORESIGHT = 3;
const LINES = 3;
/** A player gives up after going back this often. */
const PATIENCE = 400;

/** Players differ in how much they mind each thing. */
const PLAYERS = 9;
const JITTER = 0.5;

export interface Outing {
  /** The moves of the win, without those taken back. Null if the player gave up. */
  readonly moves: number | null;
  /** How often the player went back to a position that it had passed over. */
  readonly retreats: number;
}

/** How each of the players fares. A position always gives the same games. */
export function outingsFrom(position: Position): Outing[] {
  const tree = treeOf(position);
  return Array.from({ length: PLAYERS }, (_, player) =>
    new Player(tree, jittered(PLAIN, JITTER, player)).play(),
  );
}

/**
 * Looks a few moves ahead, and goes to the best position in sight. If one that it passed over earlier now looks better,
 * it takes moves back to get there.
 */
class Player {
  private readonly tree: Tree;
  private readonly appraiser: Appraiser;
  private readonly moveCost: number;
  private readonly options = new BucketQueue();
  private readonly explored = new Set<Node>();
  private readonly moves = new Int32Array(MOST_MOVES);

  constructor(tree: Tree, weights: Weights) {
    tree.clear();
    this.tree = tree;
    this.appraiser = new Appraiser(tree.board, weights);
    this.moveCost = weights.turn;
    this.options.push(0, ROOT, 0);
  }

  play(): Outing {
    const { tree, options } = this;
    let retreats = 0;
    // Nodes are numbered as they are met, so those up to this one are from before the latest look.
    let lastOld = NO_NODE;
    while (!tree.board.isWon && retreats < PATIENCE && options.pop()) {
      if (this.explored.has(options.value)) continue;
      if (options.value <= lastOld) retreats++;
      lastOld = tree.size;
      this.lookAhead(options.value);
    }
    return { moves: tree.board.isWon ? tree.board.played : null, retreats };
  }

  /** Stops at a win, with the board left there. */
  private lookAhead(from: Node): void {
    let lines = [from];
    for (let depth = 0; depth < FORESIGHT; depth++) {
      const next = new Level(LINES);
      if (lines.some((node) => this.explore(node, next))) return;
      lines = next.nodes();
    }
  }

  /** Says whether one of the node's moves wins. */
  private explore(node: Node, next: Level): boolean {
    const { tree, moves } = this;
    const { board } = tree;
    this.explored.add(node);
    tree.visit(node);
    const { played } = board;
    const count = listMovesUp(board, moves, listMoves(board, moves));
    for (let i = 0; i < count; i++) {
      playTurn(board, moves[i]);
      if (board.isWon) return true;
      const child = tree.add(node, moves[i]);
      if (child !== NO_NODE) {
        const cost = this.appraiser.cost() + this.moveCost * tree.depthOf(child);
        this.options.push(cost, child, 0);
        if (next.admits(cost)) next.add(child, cost);
      }
      board.rewind(played);
    }
    return false;
  }
}
