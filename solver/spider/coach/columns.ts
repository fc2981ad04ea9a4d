import { type Card, KING, rankOf } from "../../../engine/index.js";
import { grown } from "../../grown.js";
import { costAtFoot, costOnCard, FACE_DOWN_COST, ON_FACE_DOWN, ON_LOWEST_RUN, RUN_CREDIT } from "./costs.js";

/** A column in a {@link Columns} store: its top run or face-down card, linked to all that lies below. */
export type Column = number;

export const EMPTY: Column = 0;
/** The face of a card that nobody has seen. */
export const UNSEEN: Card = 0;

const BELOW = 0;
const HEAD = 1;
const LENGTH = 2;
const FACE_DOWN = 3;
const COST = 4;
const HASH = 5;
const UNCOVERED = 6;
const FIELDS = 7;

/** Immutable columns that share their lower parts, so that a move makes at most two new entries. */
export class Columns {
  /** Setting it back to an earlier value forgets the columns made since. */
  end = FIELDS;
  private cells: Int32Array = new Int32Array(FIELDS << 10);

  clear(): void {
    this.end = FIELDS;
  }

  below(column: Column): Column {
    return this.cells[column + BELOW];
  }

  /** The highest card of the top run. */
  head(column: Column): Card {
    return this.cells[column + HEAD];
  }

  /** The lowest card of the top run, which is the column's top card. */
  tail(column: Column): Card {
    return this.cells[column + HEAD] - this.cells[column + LENGTH] + 1;
  }

  /** The length of the top run; 0 if the column is empty or its top card lies face down. */
  length(column: Column): number {
    return this.cells[column + LENGTH];
  }

  faceDown(column: Column): number {
    return this.cells[column + FACE_DOWN];
  }

  cost(column: Column): number {
    return this.cells[column + COST];
  }

  hash(column: Column): number {
    return this.cells[column + HASH];
  }

  /** Whether the top card is about to be turned up, and is not known. */
  isTurning(column: Column): boolean {
    return column !== EMPTY && this.length(column) === 0;
  }

  /** Whether the top run lies on the next higher rank, of another suit. */
  isChained(column: Column): boolean {
    const below = this.below(column);
    return this.length(below) > 0 && rankOf(this.tail(below)) === rankOf(this.head(column)) + 1;
  }

  /** What is left without the top run. A remembered card turns up at once. */
  withoutRun(column: Column): Column {
    return this.cells[this.below(column) + UNCOVERED];
  }

  without(column: Column, count: number): Column {
    const left = this.length(column) - count;
    return left === 0 ? this.withoutRun(column) : this.stack(this.below(column), this.head(column), left);
  }

  withFaceDown(column: Column, card: Card): Column {
    const covered = this.add(column, card, 0, FACE_DOWN_COST);
    this.cells[covered + FACE_DOWN]++;
    const uncovered = card === UNSEEN ? covered : this.stack(column, card, 1);
    this.cells[covered + UNCOVERED] = uncovered;
    return covered;
  }

  /** Puts a run on a column, and takes it off if that completes it. */
  withRun(column: Column, head: Card, length: number): Column {
    if (!this.isContinuedBy(column, head)) return this.stack(column, head, length);
    const joined = this.length(column) + length;
    return joined === KING
      ? this.withoutRun(column)
      : this.stack(this.below(column), this.head(column), joined);
  }

  isCompletedBy(column: Column, head: Card, length: number): boolean {
    return this.length(column) + length === KING && this.isContinuedBy(column, head);
  }

  /** The cost of {@link Columns.without}, which need not be made for that. */
  costWithout(column: Column, count: number): number {
    const length = this.length(column);
    if (count === length) return this.cost(this.withoutRun(column));
    return this.cost(column) + RUN_CREDIT[length] - RUN_CREDIT[length - count];
  }

  /** The cost of {@link Columns.withRun}, likewise. */
  costWithRun(column: Column, head: Card, length: number): number {
    if (!this.isContinuedBy(column, head))
      return this.cost(column) + this.footingCost(column, head) - RUN_CREDIT[length];
    const before = this.length(column);
    if (before + length === KING) return this.cost(this.withoutRun(column)) - RUN_CREDIT[KING];
    return this.cost(column) + RUN_CREDIT[before] - RUN_CREDIT[before + length];
  }

  /** The hash of {@link Columns.without}, likewise. */
  hashWithout(column: Column, count: number): number {
    const left = this.length(column) - count;
    return left === 0
      ? this.hash(this.withoutRun(column))
      : this.hashOn(this.below(column), this.head(column), left);
  }

  /** The hash of {@link Columns.withRun}, likewise. */
  hashWithRun(column: Column, head: Card, length: number): number {
    if (!this.isContinuedBy(column, head)) return this.hashOn(column, head, length);
    const joined = this.length(column) + length;
    return joined === KING
      ? this.hash(this.withoutRun(column))
      : this.hashOn(this.below(column), this.head(column), joined);
  }

  private hashOn(below: Column, head: Card, length: number): number {
    const hash = Math.imul((this.hash(below) + (head << 4) + length + 1) | 0, 0x9e3779b1);
    return hash ^ (hash >>> 15);
  }

  private isContinuedBy(column: Column, head: Card): boolean {
    return this.length(column) > 0 && this.tail(column) === head + 1;
  }

  private footingCost(below: Column, head: Card): number {
    if (below === EMPTY) return costAtFoot(head);
    if (this.length(below) === 0) return ON_FACE_DOWN;
    return costOnCard(this.tail(below), head) + (this.length(this.below(below)) === 0 ? ON_LOWEST_RUN : 0);
  }

  private stack(below: Column, head: Card, length: number): Column {
    return this.add(below, head, length, this.footingCost(below, head) - RUN_CREDIT[length]);
  }

  private add(below: Column, head: Card, length: number, cost: number): Column {
    const column = this.end;
    this.end += FIELDS;
    if (this.end > this.cells.length) this.cells = grown(this.cells, this.end);
    const { cells } = this;
    cells[column + BELOW] = below;
    cells[column + HEAD] = head;
    cells[column + LENGTH] = length;
    cells[column + FACE_DOWN] = cells[below + FACE_DOWN];
    cells[column + COST] = cells[below + COST] + cost;
    cells[column + HASH] = this.hashOn(below, head, length);
    cells[column + UNCOVERED] = column;
    return column;
  }
}
