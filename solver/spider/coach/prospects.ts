import { COLUMNS } from "../../../engine/games/spider.js";
import { KING, rankOf } from "../../../engine/index.js";
import { type Column, type Columns, EMPTY } from "./columns.js";
import type { Node, Tree } from "./tree.js";

/**
 * A quick estimate of what is still to be had in a position: it moves every chain that has a place, for as long
 * as there is one. Without it, the network would prize a move that is made above one that is kept in hand.
 */
export class Prospects {
  /** How many chains were moved off a face-up card, and how many off a face-down one. */
  mended = 0;
  turned = 0;
  /** How many columns are empty in the end. */
  empty = 0;
  /** A bit for each rank that ended a column at some point. */
  topRanks = 0;

  // For each column, its top chain and what lies under that.
  private readonly headRank = new Int32Array(COLUMNS);
  private readonly tailRank = new Int32Array(COLUMNS);
  private readonly runs = new Int32Array(COLUMNS);
  private readonly rest = new Int32Array(COLUMNS);
  /** For each rank, a bit for each column that ends in it. */
  private readonly columnsEndingIn = new Int32Array(KING + 2);

  constructor(private readonly store: Columns) {}

  explore(tree: Tree, node: Node): void {
    this.mended = this.turned = this.empty = this.topRanks = 0;
    for (let rank = 0; rank <= KING; rank++) this.columnsEndingIn[rank] = 0;
    for (let index = 0; index < COLUMNS; index++) this.uncover(index, tree.column(node, index));
    for (let index = 0, idle = 0; idle < COLUMNS; index = index === COLUMNS - 1 ? 0 : index + 1) {
      idle++;
      while (this.moveChain(index)) idle = 1;
    }
  }

  private uncover(index: number, column: Column): void {
    const { store } = this;
    this.runs[index] = 0;
    if (column === EMPTY) this.empty++;
    if (store.length(column) === 0) return;
    let run = column;
    for (this.runs[index] = 1; store.isChained(run); run = store.below(run)) this.runs[index]++;
    this.headRank[index] = rankOf(store.head(run));
    this.tailRank[index] = rankOf(store.tail(column));
    this.rest[index] = store.below(run);
    this.columnsEndingIn[this.tailRank[index]] |= 1 << index;
    this.topRanks |= 1 << this.tailRank[index];
  }

  private moveChain(from: number): boolean {
    const { columnsEndingIn, runs, tailRank } = this;
    // Each empty column doubles the number of runs that can be moved together.
    if (runs[from] === 0 || runs[from] > 1 << this.empty) return false;
    const places = columnsEndingIn[this.headRank[from] + 1];
    if (places === 0) return false;
    const to = 31 - Math.clz32(places);
    columnsEndingIn[tailRank[to]] ^= 1 << to;
    columnsEndingIn[tailRank[from]] ^= (1 << to) | (1 << from);
    tailRank[to] = tailRank[from];
    runs[to] += runs[from];
    const rest = this.rest[from];
    if (this.store.isTurning(rest)) this.turned++;
    else if (rest !== EMPTY) this.mended++;
    this.uncover(from, rest);
    return true;
  }
}
