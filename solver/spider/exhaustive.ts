import { type Move, type Position, rankOf } from "../../engine/index.js";
import { packMove } from "../packed-move.js";
import type { Work } from "../task.js";
import { type Column, Columns, EMPTY } from "./columns.js";
import type { Costs } from "./costs.js";
import { COLUMNS, DEAL_STEP, type Node, ROOT, type Step, Tree } from "./tree.js";

/** Bounds the memory of a search that will not end. */
const MAX_POSITIONS = 1_000_000;

/**
 * Tries every legal move, breadth first, and compares positions exactly. It is the only search that may call
 * a position unwinnable. A line that it finds is a shortest one.
 */
export function* searchEverything(start: Position, costs: Costs): Work<Move[] | "unwinnable" | "too-large"> {
  const tree = new Tree(start, new UniqueColumns(costs));
  const reached = new PositionSet(tree);
  const queue = [ROOT];
  reached.add(ROOT);
  for (const parent of queue) {
    const steps = legalSteps(tree, parent);
    for (const step of steps) {
      const node = tree.play(parent, step);
      if (tree.isWon(node)) return tree.lineTo(node);
      if (reached.add(node)) queue.push(node);
      else tree.dropLast();
    }
    if (queue.length > MAX_POSITIONS) return "too-large";
    yield steps.length + 1;
  }
  return "unwinnable";
}

function legalSteps(tree: Tree, node: Node): Step[] {
  const { columns } = tree;
  const steps = tree.dealsLeft(node) > 0 && tree.emptyColumns(node) === 0 ? [DEAL_STEP] : [];
  for (let from = 0; from < COLUMNS; from++) {
    const source = tree.column(node, from);
    const length = columns.runLength(source);
    for (let to = 0; to < COLUMNS; to++) {
      const target = tree.column(node, to);
      const fitting = rankOf(columns.top(target)) - rankOf(columns.top(source));
      if (target === EMPTY)
        for (let count = length; count > 0; count--) steps.push(packMove(from, to, count));
      else if (fitting > 0 && fitting <= length) steps.push(packMove(from, to, fitting));
    }
  }
  return steps;
}

/** Makes each column only once, so that equal columns are equal numbers. It serves for one search. */
class UniqueColumns extends Columns {
  private readonly made = new Map<number, Column>();

  protected override run(below: Column, top: number, length: number, faceDown: number): Column {
    const key = below * 2 ** 17 + (top | (length << 6) | (faceDown << 10));
    const column = this.made.get(key) ?? super.run(below, top, length, faceDown);
    this.made.set(key, column);
    return column;
  }
}

/** An exact set. Once the stock is gone, the order of the columns makes no difference. */
class PositionSet {
  /** Two positions may share a hash; the later one then takes the next free key. */
  private readonly nodes = new Map<number, Node>();
  private readonly mine = new Int32Array(COLUMNS);
  private readonly other = new Int32Array(COLUMNS);

  constructor(private readonly tree: Tree) {}

  /** Adds a position, and says whether it is new. */
  add(node: Node): boolean {
    const { tree } = this;
    const mine = this.read(node, this.mine);
    const hash = mine.reduce((sum, column) => Math.imul(sum, 0x01000193) ^ tree.columns.hash(column), 0);
    for (let key = hash >> 2; ; key++) {
      const other = this.nodes.get(key);
      if (other === undefined) {
        this.nodes.set(key, node);
        return true;
      }
      const isAlike = this.read(other, this.other).every((column, index) => column === mine[index]);
      if (isAlike && tree.dealsLeft(other) === tree.dealsLeft(node)) return false;
    }
  }

  private read(node: Node, into: Int32Array): Int32Array {
    for (let index = 0; index < COLUMNS; index++) into[index] = this.tree.column(node, index);
    return this.tree.dealsLeft(node) === 0 ? into.sort() : into;
  }
}
