import { KING, rankOf } from "../../engine/index.js";
import { COLUMNS } from "../../engine/spider.js";
import { BucketQueue } from "../spider/queue.js";
import { SeenHashes } from "../spider/seen.js";
import type { Work } from "../task.js";
import { type Columns, EMPTY } from "./columns.js";
import { MOVE_COST } from "./guide.js";
import type { Table } from "./table.js";
import { type Node, packMove, ROOT, sourceOf, Tree } from "./tree.js";

export const RUNS = 8;

/** How far one search looks. */
export interface Breadth {
  /** Positions kept after each move. */
  readonly width: number;
  /** Ways to turn up a card that are kept for each column and each length of plan. */
  readonly turns: number;
  /** The tidiest positions from which a deal is considered. */
  readonly deals: number;
  /** Moves without a gain after which the search ends. */
  readonly patience: number;
}

/** Where a plan can end: after it, a card turns up, the stock is dealt, or the game is won. */
export interface Ending {
  readonly kind: "turn" | "deal" | "win";
  readonly node: Node;
}

/** A beam search through the moves that show nothing new, which collects the endings that it comes to. */
export class Explorer {
  readonly tree: Tree;
  private readonly quietMoves = new BucketQueue();
  private readonly turningMoves = new BucketQueue();
  private readonly reached = new BucketQueue();
  private readonly seen = new SeenHashes();
  /** For each rank, a bit for each column that ends in it. */
  private readonly columnsEndingIn = new Int32Array(KING + 2);
  private readonly turnsTaken = new Int32Array(COLUMNS);
  private endings: Ending[] = [];
  private mostRuns = RUNS;

  constructor(private readonly store: Columns) {
    this.tree = new Tree(store);
  }

  /** The endings' nodes last until the next search. */
  *search(table: Table, breadth: Breadth): Work<Ending[]> {
    const { tree } = this;
    tree.plant(table);
    this.endings = [];
    // Taking off more would leave too few cards to deal on.
    this.mostRuns = Math.floor(
      (RUNS * KING - table.dealsLeft * COLUMNS - (table.dealsLeft > 0 ? COLUMNS : 0)) / KING,
    );
    this.seen.reset(breadth.width * 128);
    this.seen.add(tree.hash(ROOT));
    this.reached.clear();
    this.reached.push(this.cost(ROOT), ROOT, 0);

    let level = [ROOT];
    let lowest = this.cost(ROOT);
    for (let idle = 0; level.length > 0 && idle < breadth.patience; idle++) {
      for (const node of level) this.queueMoves(node);
      yield level.length;
      this.takeTurns(breadth.turns);
      level = this.takeQuietMoves(breadth.width);
      if (level.length === 0) break;
      if (tree.completed(level[0]) === RUNS) return [{ kind: "win", node: level[0] }];
      const cost = this.cost(level[0]) - MOVE_COST * tree.depth(level[0]);
      if (cost < lowest) [lowest, idle] = [cost, -1];
    }
    if (table.dealsLeft > 0) this.takeDeals(breadth.deals);
    return this.endings;
  }

  private cost(node: Node): number {
    let cost = MOVE_COST * this.tree.depth(node);
    for (let index = 0; index < COLUMNS; index++) cost += this.store.cost(this.tree.column(node, index));
    return cost;
  }

  private queueMoves(node: Node): void {
    const { store, tree, columnsEndingIn } = this;
    const cost = this.cost(node);
    const empty = tree.firstEmpty(node);
    for (let rank = 0; rank <= KING; rank++) columnsEndingIn[rank] = 0;
    for (let index = 0; index < COLUMNS; index++) {
      const column = tree.column(node, index);
      if (column !== EMPTY) columnsEndingIn[rankOf(store.tail(column))] |= 1 << index;
    }
    for (let from = 0; from < COLUMNS; from++) {
      const source = tree.column(node, from);
      if (source === EMPTY) continue;
      const length = store.length(source);
      const lowestRank = rankOf(store.tail(source));
      for (let count = 1; count <= length; count++) {
        for (let targets = columnsEndingIn[lowestRank + count]; targets !== 0; targets &= targets - 1) {
          this.queueMove(node, cost, from, 31 - Math.clz32(targets & -targets), count);
        }
      }
      if (empty >= 0 && store.below(source) !== EMPTY) this.queueMove(node, cost, from, empty, length);
    }
  }

  private queueMove(node: Node, costBefore: number, from: number, to: number, count: number): void {
    const { store, tree } = this;
    const source = tree.column(node, from);
    const target = tree.column(node, to);
    const head = store.tail(source) + count - 1;
    let turnsUp = count === store.length(source) && store.isTurning(store.withoutRun(source));
    if (store.isCompletedBy(target, head, count)) {
      if (tree.completed(node) >= this.mostRuns) return;
      turnsUp ||= store.isTurning(store.withoutRun(target));
    }
    const change =
      store.costWithout(source, count) -
      store.cost(source) +
      store.costWithRun(target, head, count) -
      store.cost(target);
    const queue = turnsUp ? this.turningMoves : this.quietMoves;
    queue.push(costBefore + MOVE_COST + change, node, packMove(from, to, count));
  }

  /** Plays the move that a queue has just given, unless its position has come up before. */
  private playIfNew({ value: parent, detail: move }: BucketQueue): Node | null {
    const node = this.tree.play(parent, move);
    if (this.seen.add(this.tree.hash(node))) return node;
    this.tree.takeBack();
    return null;
  }

  private takeQuietMoves(width: number): Node[] {
    const { quietMoves } = this;
    const level: Node[] = [];
    while (level.length < width && quietMoves.pop()) {
      const node = this.playIfNew(quietMoves);
      if (node === null) continue;
      level.push(node);
      this.reached.push(quietMoves.cost, node, 0);
    }
    quietMoves.clear();
    return level;
  }

  private takeTurns(perColumn: number): void {
    const { turningMoves, turnsTaken } = this;
    turnsTaken.fill(0);
    while (turningMoves.pop()) {
      const from = sourceOf(turningMoves.detail);
      const node = turnsTaken[from] < perColumn ? this.playIfNew(turningMoves) : null;
      if (node === null) continue;
      turnsTaken[from]++;
      this.endings.push({ kind: "turn", node });
    }
    turningMoves.clear();
  }

  /** A deal needs a card in every column, so the tidiest positions may first have to fill some. */
  private takeDeals(count: number): void {
    let level: Node[] = [];
    while (level.length < count && this.reached.pop()) level.push(this.reached.value);
    // A filled position may have been reached already, and passed over as untidy.
    this.seen.reset(count * 32);
    for (const node of level) this.seen.add(this.tree.hash(node));
    while (level.length > 0) {
      for (const node of level) {
        const empty = this.tree.firstEmpty(node);
        if (empty < 0) this.endings.push({ kind: "deal", node });
        else this.queueFills(node, empty);
      }
      this.takeTurns(1);
      level = this.takeQuietMoves(count);
    }
  }

  private queueFills(node: Node, empty: number): void {
    const cost = this.cost(node);
    for (let from = 0; from < COLUMNS; from++) {
      const source = this.tree.column(node, from);
      const most = this.store.length(source) - (this.store.below(source) === EMPTY ? 1 : 0);
      for (let count = 1; count <= most; count++) this.queueMove(node, cost, from, empty, count);
    }
  }
}
