import { COLUMNS } from "../../../engine/games/spider.js";
import { type Move, pileMove } from "../../../engine/index.js";
import { grown } from "../../grown.js";
import { countOf, fromOf, type PackedMove, toOf } from "../../packed-move.js";
import { type Column, type Columns, EMPTY } from "./columns.js";
import type { Table } from "./table.js";

/** A position in a {@link Tree}. */
export type Node = number;

export const ROOT: Node = 0;

const PARENT = COLUMNS;
const MOVE = COLUMNS + 1;
const DEPTH = COLUMNS + 2;
const COMPLETED = COLUMNS + 3;
const COST = COLUMNS + 4;
const HASH = COLUMNS + 5;
const FIELDS = COLUMNS + 6;

/** The positions that one search has reached, each with the move that led to it. */
export class Tree {
  private cells: Int32Array = new Int32Array(FIELDS << 9);
  private end = 0;

  constructor(private readonly store: Columns) {}

  plant({ columns, completed }: Table): void {
    this.cells.fill(0, ROOT, FIELDS).set(columns);
    this.cells[COMPLETED] = completed;
    for (const column of columns) {
      this.cells[COST] += this.store.cost(column);
      this.cells[HASH] += this.store.hash(column);
    }
    this.end = FIELDS;
  }

  /** The position of a node, with the stock and the unseen cards of the root's table. */
  tableAt(node: Node, root: Table): Table {
    return {
      ...root,
      columns: Array.from(this.cells.subarray(node, node + COLUMNS)),
      completed: this.completed(node),
    };
  }

  column(node: Node, index: number): Column {
    return this.cells[node + index];
  }

  depth(node: Node): number {
    return this.cells[node + DEPTH];
  }

  completed(node: Node): number {
    return this.cells[node + COMPLETED];
  }

  /** The same in whatever order the columns stand, since that changes nobody's chances. */
  hash(node: Node): number {
    return this.cells[node + HASH];
  }

  /** Of its columns and of the moves that led to it. */
  cost(node: Node): number {
    return this.cells[node + COST];
  }

  hashAfter(node: Node, move: PackedMove): number {
    const { store } = this;
    const source = this.column(node, fromOf(move));
    const target = this.column(node, toOf(move));
    const count = countOf(move);
    const after =
      store.hashWithout(source, count) + store.hashWithRun(target, store.tail(source) + count - 1, count);
    return (this.hash(node) - store.hash(source) - store.hash(target) + after) | 0;
  }

  /** The index of the first empty column, or -1. */
  firstEmpty(node: Node): number {
    for (let index = 0; index < COLUMNS; index++) if (this.cells[node + index] === EMPTY) return index;
    return -1;
  }

  /** The caller has worked out the new position's cost and hash already, to decide on the move. */
  play(parent: Node, move: PackedMove, cost: number, hash: number): Node {
    const node = this.end;
    this.end += FIELDS;
    if (this.end > this.cells.length) this.cells = grown(this.cells, this.end);
    const { cells, store } = this;
    for (let field = 0; field < COLUMNS; field++) cells[node + field] = cells[parent + field];
    const source = cells[node + fromOf(move)];
    const target = cells[node + toOf(move)];
    const count = countOf(move);
    const head = store.tail(source) + count - 1;
    cells[node + fromOf(move)] = store.without(source, count);
    cells[node + toOf(move)] = store.withRun(target, head, count);
    cells[node + PARENT] = parent;
    cells[node + MOVE] = move;
    cells[node + DEPTH] = cells[parent + DEPTH] + 1;
    cells[node + COMPLETED] = cells[parent + COMPLETED] + (store.isCompletedBy(target, head, count) ? 1 : 0);
    cells[node + COST] = cost;
    cells[node + HASH] = hash;
    return node;
  }

  /** The canonical moves from the root. */
  lineTo(end: Node): Move[] {
    const line: Move[] = [];
    for (let node = end; node !== ROOT; node = this.cells[node + PARENT]) {
      const parent = this.cells[node + PARENT];
      const move = this.cells[node + MOVE];
      const [from, to, count] = [fromOf(move), toOf(move), countOf(move)];
      const needsCount =
        this.column(parent, to) === EMPTY && count < this.store.length(this.column(parent, from));
      line.push(pileMove(from, to, needsCount ? count : null));
    }
    return line.reverse();
  }
}
