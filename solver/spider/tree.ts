import { DEAL, faceOf, type Move, type Position, pileMove } from "../../engine/index.js";
import { grown } from "../grown.js";
import { countOf, fromOf, type PackedMove, toOf } from "../packed-move.js";
import { type Column, type Columns, EMPTY } from "./columns.js";

export const COLUMNS = 10;

/** A position's place in a {@link Tree}. */
export type Node = number;

/** A pile move, or else the deal. */
export type Step = PackedMove;

export const DEAL_STEP: Step = 0;

const PARENT = COLUMNS;
/** The step from the parent in the low 12 bits, then the deals left in 4, then the moves made. */
const HISTORY = COLUMNS + 1;
const NODE_SIZE = COLUMNS + 2;
/** A move makes one or two runs, and the rare deal ten. */
const RUNS_PER_NODE = 2;
export const ROOT: Node = 0;

/** The positions that a search has reached, each with the move that led to it. */
export class Tree {
  readonly columns: Columns;
  private end: Node = ROOT;
  private start: Position;
  private stock: Uint8Array;
  private data: Int32Array = new Int32Array(NODE_SIZE << 10);

  constructor(start: Position, columns: Columns) {
    this.start = start;
    this.columns = columns;
    this.stock = Uint8Array.from(start.stock, faceOf);
    this.reset();
  }

  /** From the next {@link Tree.reset} on, the root is another position. */
  startFrom(start: Position): void {
    this.start = start;
    this.stock = Uint8Array.from(start.stock, faceOf);
  }

  /** Forgets all but the starting position. Making room now saves copying, and holding two copies, later. */
  reset(expectedSize = 0): void {
    const { piles, faceDown } = this.start;
    if (expectedSize * NODE_SIZE > this.data.length) this.data = new Int32Array(expectedSize * NODE_SIZE);
    this.columns.clear(expectedSize * RUNS_PER_NODE);
    this.data.set(piles.map((pile, index) => this.columns.fromCards(pile, faceDown[index])));
    this.data[HISTORY] = (this.stock.length / COLUMNS) << 12;
    this.end = NODE_SIZE;
  }

  get size(): number {
    return this.end / NODE_SIZE;
  }

  /** Takes back the position added last. */
  dropLast(): void {
    this.end -= NODE_SIZE;
  }

  column(node: Node, index: number): Column {
    return this.data[node + index];
  }

  dealsLeft(node: Node): number {
    return (this.data[node + HISTORY] >> 12) & 15;
  }

  moveCount(node: Node): number {
    return this.data[node + HISTORY] >> 16;
  }

  /** The card that the next deal puts on a column. */
  stockCard(dealsLeft: number, index: number): number {
    return this.stock[this.stock.length - dealsLeft * COLUMNS + index];
  }

  /** A bit for each empty column. */
  emptyColumns(node: Node): number {
    let bits = 0;
    for (let index = 0; index < COLUMNS; index++) if (this.data[node + index] === EMPTY) bits |= 1 << index;
    return bits;
  }

  isWon(node: Node): boolean {
    for (let index = 0; index < COLUMNS; index++) if (this.data[node + index] !== EMPTY) return false;
    return this.dealsLeft(node) === 0;
  }

  turnsUpCard(node: Node, step: Step): boolean {
    const { columns } = this;
    const source = this.column(node, fromOf(step));
    return (
      countOf(step) === columns.runLength(source) &&
      columns.faceDown(source) > columns.faceDown(columns.below(source))
    );
  }

  /** Adds the position after a legal step. */
  play(parent: Node, step: Step): Node {
    if (step === DEAL_STEP) return this.deal(parent);
    const source = this.column(parent, fromOf(step));
    const target = this.column(parent, toOf(step));
    const { columns } = this;
    const count = countOf(step);
    return this.add(
      parent,
      step,
      columns.take(source, count),
      columns.put(target, columns.top(source), count),
    );
  }

  /** Adds the position after a step whose two changed columns the caller has already made. */
  add(parent: Node, step: Step, source: Column, target: Column): Node {
    const node = this.branch(parent, step, this.dealsLeft(parent));
    this.data[node + fromOf(step)] = source;
    this.data[node + toOf(step)] = target;
    return node;
  }

  /** The moves from the starting position to a node. */
  lineTo(node: Node): Move[] {
    const line: Move[] = [];
    for (let at = node; at !== ROOT; at = this.data[at + PARENT]) {
      const step = this.data[at + HISTORY] & 0xfff;
      line.push(step === DEAL_STEP ? DEAL : pileMove(fromOf(step), toOf(step), countOf(step)));
    }
    return line.reverse();
  }

  private deal(parent: Node): Node {
    const dealsLeft = this.dealsLeft(parent);
    const node = this.branch(parent, DEAL_STEP, dealsLeft - 1);
    for (let index = 0; index < COLUMNS; index++) {
      this.data[node + index] = this.columns.put(
        this.data[node + index],
        this.stockCard(dealsLeft, index),
        1,
      );
    }
    return node;
  }

  private branch(parent: Node, step: Step, dealsLeft: number): Node {
    const node = this.end;
    this.end += NODE_SIZE;
    if (this.end > this.data.length) this.data = grown(this.data, this.end);
    const { data } = this;
    for (let index = 0; index < COLUMNS; index++) data[node + index] = data[parent + index];
    data[node + PARENT] = parent;
    data[node + HISTORY] = step | (dealsLeft << 12) | ((this.moveCount(parent) + 1) << 16);
    return node;
  }
}
