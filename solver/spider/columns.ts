import { type Card, faceOf, KING } from "../../engine/index.js";
import { grown } from "../grown.js";
import { type Costs, FACES } from "./costs.js";

/** A whole column as one number: its top run's place in {@link Columns}. */
export type Column = number;

export const EMPTY: Column = 0;

const BELOW = 0;
const SHAPE = 1;
const COST = 2;
const HASH = 3;
const FIELDS = 4;

/**
 * Columns as immutable linked lists of runs, which share their lower parts. A move makes at most two new
 * runs, and each run carries the cost and hash of everything under it, so nothing is ever rescanned.
 */
export class Columns {
  /** Runs from here on are free; setting it back discards the newest ones. */
  end = FIELDS;
  private data: Int32Array = new Int32Array(1 << 12);
  private costs: Costs;

  constructor(costs: Costs) {
    this.costs = costs;
  }

  /** The column without its top run. */
  below(column: Column): Column {
    return this.data[column + BELOW];
  }

  /** The top card's face; 0 in an empty column. */
  top(column: Column): number {
    return this.data[column + SHAPE] & 63;
  }

  runLength(column: Column): number {
    return (this.data[column + SHAPE] >> 6) & 15;
  }

  faceDown(column: Column): number {
    return (this.data[column + SHAPE] >> 10) & 127;
  }

  /** How many runs the column holds, each face-down card counting as one. */
  depth(column: Column): number {
    return this.data[column + SHAPE] >> 17;
  }

  cost(column: Column): number {
    return this.data[column + COST];
  }

  hash(column: Column): number {
    return this.data[column + HASH];
  }

  fromCards(cards: readonly Card[], faceDown: number): Column {
    return cards.reduce<Column>(
      (column, card, index) =>
        index <= faceDown ? this.run(column, faceOf(card), 1, index) : this.put(column, faceOf(card), 1),
      EMPTY,
    );
  }

  /** The column after `count` cards of its top run have left. */
  take(column: Column, count: number): Column {
    const left = this.runLength(column) - count;
    if (left === 0) return this.below(column);
    return this.run(this.below(column), this.top(column) + count, left, this.faceDown(column));
  }

  /** The column after a run of `count` cards, ending in `top`, is put on it. A complete run leaves. */
  put(column: Column, top: number, count: number): Column {
    if (this.top(column) !== top + count) return this.run(column, top, count, this.faceDown(column));
    const length = this.runLength(column) + count;
    return length === KING
      ? this.below(column)
      : this.run(this.below(column), top, length, this.faceDown(column));
  }

  /** The card that {@link Columns.take} would uncover. */
  topAfterTake(column: Column, count: number): number {
    return count === this.runLength(column) ? this.top(this.below(column)) : this.top(column) + count;
  }

  /** What {@link Columns.take} would add to the cost. */
  takeCost(column: Column, count: number): number {
    const length = this.runLength(column);
    if (count === length) return this.cost(this.below(column)) - this.cost(column);
    return this.costs.byLength[length - count] - this.costs.byLength[length];
  }

  /** What {@link Columns.put} would add to the cost. */
  putCost(column: Column, top: number, count: number): number {
    const { joint, byDepth, byLength } = this.costs;
    const under = this.top(column);
    if (under !== top + count) {
      return joint[under * FACES + top + count - 1] + byDepth[this.depth(column)] + byLength[count];
    }
    const length = this.runLength(column);
    if (length + count === KING) return this.cost(this.below(column)) - this.cost(column) + byLength[KING];
    return byLength[length + count] - byLength[length];
  }

  /** Prices every column afresh. A run always comes after those under it, so one sweep does it. */
  reprice(costs: Costs): void {
    this.costs = costs;
    for (let column = FIELDS; column < this.end; column += FIELDS) {
      const below = this.below(column);
      this.data[column + COST] = this.price(
        below,
        this.top(column),
        this.runLength(column),
        this.faceDown(column),
      );
    }
  }

  clear(expectedRuns: number): void {
    if (expectedRuns * FIELDS > this.data.length) this.data = new Int32Array(expectedRuns * FIELDS);
    this.end = FIELDS;
  }

  protected run(below: Column, top: number, length: number, faceDown: number): Column {
    const column = this.end;
    this.end += FIELDS;
    if (this.end > this.data.length) this.data = grown(this.data, this.end);
    const shape = top | (length << 6) | (faceDown << 10) | ((this.depth(below) + 1) << 17);
    const mixed = Math.imul(this.hash(below) + shape, 0x9e3779b1);
    this.data[column + BELOW] = below;
    this.data[column + SHAPE] = shape;
    this.data[column + COST] = this.price(below, top, length, faceDown);
    this.data[column + HASH] = Math.imul(mixed ^ (mixed >>> 15), 0x21f0aaad) ^ (mixed >>> 13);
    return column;
  }

  private price(below: Column, top: number, length: number, faceDown: number): number {
    const { joint, hiddenJoint, byDepth, byLength } = this.costs;
    const jointCost =
      faceDown > this.faceDown(below)
        ? hiddenJoint[faceDown]
        : joint[this.top(below) * FACES + top + length - 1] + byDepth[this.depth(below)];
    return this.cost(below) + jointCost + byLength[length];
  }
}
