import { COLUMNS } from "../../../engine/games/spider.js";
import { KING, rankOf } from "../../../engine/index.js";
import { lowestBit } from "../../bits.js";
import { fromOf, packMove } from "../../packed-move.js";
import { BucketQueue } from "../../queue.js";
import type { Work } from "../../task.js";
import { SeenHashes } from "../seen.js";
import { type Columns, EMPTY } from "./columns.js";
import { MOVE_COST } from "./costs.js";
import type { Table } from "./table.js";
import { type Node, ROOT, Tree } from "./tree.js";

const RUNS = 8;
/** A way to turn up a card is passed over if it costs this much more than one that is no longer. */
const TURN_SLACK = 25;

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
  /** Whether part of a run may go on another suit or into an empty column, which is seldom of use. */
  readonly splitsFreely?: boolean;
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
  /** For each column, the lowest cost so far of turning up its card. */
  private readonly cheapestTurn = new Int32Array(COLUMNS);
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
    this.cheapestTurn.fill(2 ** 30);
    // Taking off more would leave too few cards to deal on.
    this.mostRuns = table.dealsLeft === 0 ? RUNS : RUNS - Math.ceil(((table.dealsLeft + 1) * COLUMNS) / KING);
    this.seen.reset(breadth.width * 63);
    this.seen.add(tree.hash(ROOT));
    this.reached.clear();
    this.reached.push(this.tree.cost(ROOT), ROOT, 0);

    let level = [ROOT];
    let lowest = this.tree.cost(ROOT);
    for (let idle = 0; level.length > 0 && idle < breadth.patience; idle++) {
      for (const node of level) this.queueMoves(node, breadth.splitsFreely ?? false);
      yield level.length;
      this.takeTurns(breadth.turns);
      level = this.takeQuietMoves(breadth.width);
      if (level.length === 0) break;
      if (tree.completed(level[0]) === RUNS) return [{ kind: "win", node: level[0] }];
      const cost = this.tree.cost(level[0]) - MOVE_COST * tree.depth(level[0]);
      if (cost < lowest) [lowest, idle] = [cost, -1];
    }
    if (table.dealsLeft > 0) this.takeDeals(breadth.deals);
    return this.endings;
  }

  private queueMoves(node: Node, splitsFreely: boolean): void {
    const { store, tree, columnsEndingIn } = this;
    let empty = -1;
    let topRanks = 0;
    for (let index = COLUMNS - 1; index >= 0; index--) {
      const column = tree.column(node, index);
      if (column === EMPTY) {
        empty = index;
        continue;
      }
      const rank = rankOf(store.tail(column));
      columnsEndingIn[rank] = (topRanks & (1 << rank) ? columnsEndingIn[rank] : 0) | (1 << index);
      topRanks |= 1 << rank;
    }
    for (let from = 0; from < COLUMNS; from++) {
      const source = tree.column(node, from);
      if (source === EMPTY) continue;
      const length = store.length(source);
      const tail = store.tail(source);
      // A bit for each number of cards that have somewhere to go.
      let counts = (topRanks >> rankOf(tail)) & ((2 << length) - 2);
      for (; counts !== 0; counts &= counts - 1) {
        const count = lowestBit(counts);
        for (let targets = columnsEndingIn[rankOf(tail) + count]; targets !== 0; targets &= targets - 1) {
          const to = lowestBit(targets);
          if (count === length || splitsFreely || store.tail(tree.column(node, to)) === tail + count)
            this.queueMove(node, from, to, count);
        }
      }
      if (empty < 0) continue;
      if (store.below(source) !== EMPTY) this.queueMove(node, from, empty, length);
      for (let count = 1; splitsFreely && count < length; count++) this.queueMove(node, from, empty, count);
    }
  }

  private queueMove(node: Node, from: number, to: number, count: number): void {
    const { store, tree } = this;
    const source = tree.column(node, from);
    const target = tree.column(node, to);
    const head = store.tail(source) + count - 1;
    let turnsUp = count === store.length(source) && store.isTurning(store.withoutRun(source));
    if (store.isCompletedBy(target, head, count)) {
      if (tree.completed(node) >= this.mostRuns) return;
      turnsUp ||= store.isTurning(store.withoutRun(target));
    }
    const before = store.cost(source) + store.cost(target);
    const after = store.costWithout(source, count) + store.costWithRun(target, head, count);
    const queue = turnsUp ? this.turningMoves : this.quietMoves;
    queue.push(tree.cost(node) + MOVE_COST + after - before, node, packMove(from, to, count));
  }

  /** Plays the move that a queue has just given, unless its position has come up before. */
  private playIfNew({ cost, value: parent, detail: move }: BucketQueue): Node | null {
    const hash = this.tree.hashAfter(parent, move);
    return this.seen.add(hash) ? this.tree.play(parent, move, cost, hash) : null;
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
    const { turningMoves, turnsTaken, cheapestTurn } = this;
    turnsTaken.fill(0);
    while (turningMoves.pop()) {
      const from = fromOf(turningMoves.detail);
      if (turnsTaken[from] === perColumn || turningMoves.cost > cheapestTurn[from] + TURN_SLACK) continue;
      const node = this.playIfNew(turningMoves);
      if (node === null) continue;
      cheapestTurn[from] = Math.min(cheapestTurn[from], turningMoves.cost);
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
    for (let from = 0; from < COLUMNS; from++) {
      const source = this.tree.column(node, from);
      const most = this.store.length(source) - (this.store.below(source) === EMPTY ? 1 : 0);
      for (let count = 1; count <= most; count++) this.queueMove(node, from, empty, count);
    }
  }
}
