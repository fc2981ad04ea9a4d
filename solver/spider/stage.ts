import { KING, rankOf, splitMix32 } from "../../engine/index.js";
import { type Columns, EMPTY } from "./columns.js";
import { type Costs, FACES } from "./costs.js";
import type { BucketQueue } from "./queue.js";
import { COLUMNS, type Node, type Step, stepOf, type Tree } from "./tree.js";

/** A face-down pattern is the sum of each column's count of such cards times its salt. */
export const PATTERN_SALTS: Int32Array = Int32Array.from({ length: COLUMNS }, splitMix32(0));

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** Prices positions and their moves between two stock deals. */
export class Stage {
  /** What each column's hash is multiplied by. With no stock left their order is irrelevant, so all are alike. */
  readonly salts = new Int32Array(COLUMNS).fill(1);
  /** Of the position last given to {@link Stage.survey}. */
  cost = 0;
  hash = 0;
  pattern = 0;
  private emptyBits = 0;
  private emptyCount = 0;
  private readonly columnsByRank = new Int32Array(KING + 2);
  private topRanks = 0;
  /** By column times {@link FACES}, plus its top card: the credit for suiting the next stock card. */
  private readonly awaiting = new Int16Array(COLUMNS * FACES);
  private readonly columns: Columns;

  constructor(
    private readonly tree: Tree,
    readonly costs: Costs,
    readonly dealsLeft: number,
    private readonly splitsFreely: boolean,
  ) {
    this.columns = tree.columns;
    this.columns.reprice(costs);
    if (dealsLeft === 0) return;
    const draw = splitMix32(dealsLeft);
    for (let index = 0; index < COLUMNS; index++) {
      this.salts[index] = draw() | 1;
      const wanted = tree.stockCard(dealsLeft, index) + 1;
      for (let face = rankOf(wanted); face < FACES; face += 16) {
        this.awaiting[index * FACES + face] =
          face === wanted ? -costs.weights.awaitsOwnSuit : -costs.weights.awaitsOtherSuit;
      }
    }
  }

  survey(node: Node): void {
    const { tree, columns, columnsByRank, awaiting, salts } = this;
    let cost = 0;
    let hash = 0;
    let pattern = 0;
    let topRanks = 0;
    let emptyCount = 0;
    for (let rank = 0; rank <= KING; rank++) columnsByRank[rank] = 0;
    for (let index = 0; index < COLUMNS; index++) {
      const column = tree.column(node, index);
      const top = columns.top(column);
      cost += columns.cost(column) + awaiting[index * FACES + top];
      hash = (hash + Math.imul(columns.hash(column), salts[index])) | 0;
      pattern = (pattern + Math.imul(columns.faceDown(column), PATTERN_SALTS[index])) | 0;
      columnsByRank[top & 15] |= 1 << index;
      topRanks |= 1 << (top & 15);
      if (column === EMPTY) emptyCount++;
    }
    this.cost = cost + this.costs.byEmpties[emptyCount] + tree.moveCount(node) * this.costs.weights.move;
    this.hash = hash;
    this.pattern = pattern;
    this.topRanks = topRanks;
    this.emptyBits = columnsByRank[0];
    this.emptyCount = emptyCount;
  }

  /** What the position is expected to cost once its empty columns are filled and the stock is dealt. */
  costAfterDeal(node: Node): number {
    const { tree, columns } = this;
    const { move, fill } = this.costs.weights;
    let cost = tree.moveCount(node) * move;
    for (let index = 0; index < COLUMNS; index++) {
      const column = tree.column(node, index);
      cost +=
        column === EMPTY
          ? fill
          : columns.cost(column) + columns.putCost(column, tree.stockCard(this.dealsLeft, index), 1);
    }
    return cost;
  }

  /** Queues the promising moves of the position last surveyed, each at the cost of where it leads. */
  queueMoves(node: Node, queue: BucketQueue, tag: number): void {
    const { tree, columns, columnsByRank, awaiting, emptyCount } = this;
    const { byEmpties, weights } = this.costs;
    const base = this.cost + weights.move - byEmpties[emptyCount];
    for (let from = 0; from < COLUMNS; from++) {
      const source = tree.column(node, from);
      const top = columns.top(source);
      const length = columns.runLength(source);
      const rank = top & 15;
      let counts = (this.topRanks >> rank) & ((2 << length) - 2);
      if (emptyCount > 0 && source !== EMPTY) counts |= this.splitsFreely ? (2 << length) - 2 : 1 << length;

      for (; counts !== 0; counts &= counts - 1) {
        const count = lowestBit(counts);
        const isWhole = count === length;
        const exposed = isWhole ? columns.top(columns.below(source)) : top + count;
        const empties = exposed === 0 ? emptyCount + 1 : emptyCount;
        const taken =
          base +
          columns.takeCost(source, count) +
          awaiting[from * FACES + exposed] -
          awaiting[from * FACES + top];

        for (let targets = columnsByRank[rank + count]; targets !== 0; targets &= targets - 1) {
          const to = lowestBit(targets);
          const target = tree.column(node, to);
          const under = columns.top(target);
          const joins = under === top + count;
          if (!isWhole && !joins && !this.splitsFreely) continue;
          const completes = joins && columns.runLength(target) + count === KING;
          const shown = completes ? columns.top(columns.below(target)) : top;
          const put =
            columns.putCost(target, top, count) + awaiting[to * FACES + shown] - awaiting[to * FACES + under];
          queue.push(
            taken + put + byEmpties[shown === 0 ? empties + 1 : empties],
            tag,
            stepOf(from, to, count),
          );
        }
        if (emptyCount > 0 && (isWhole || this.splitsFreely)) {
          const to = this.bestEmpty(top);
          const credit = awaiting[to * FACES + top];
          if (exposed === 0 && credit >= awaiting[from * FACES + top]) continue;
          queue.push(
            taken + columns.putCost(EMPTY, top, count) + credit + byEmpties[empties - 1],
            tag,
            stepOf(from, to, count),
          );
        }
      }
    }
  }

  /** Makes a position ready for the deal, at the least cost for each move; null if it has too few cards. */
  fillEmptyColumns(node: Node): Node | null {
    if (!this.tree.hasEmptyColumn(node)) return node;
    this.survey(node);
    const step = this.bestFill(node);
    return step === null ? null : this.fillEmptyColumns(this.tree.play(node, step));
  }

  private bestFill(node: Node): Step | null {
    const { tree, columns } = this;
    let best: Step | null = null;
    let bestCost = Number.POSITIVE_INFINITY;
    for (let from = 0; from < COLUMNS; from++) {
      const source = tree.column(node, from);
      const top = columns.top(source);
      const to = this.bestEmpty(top);
      const most = columns.runLength(source) - (columns.below(source) === EMPTY ? 1 : 0);
      for (let count = 1; count <= most; count++) {
        const exposed =
          count === columns.runLength(source) ? columns.top(columns.below(source)) : top + count;
        const cost =
          columns.takeCost(source, count) +
          columns.putCost(EMPTY, top, count) +
          this.dealCost(from, exposed) -
          this.dealCost(from, top) +
          this.dealCost(to, top);
        if (cost < bestCost) {
          best = stepOf(from, to, count);
          bestCost = cost;
        }
      }
    }
    return best;
  }

  private dealCost(index: number, top: number): number {
    const card = this.tree.stockCard(this.dealsLeft, index);
    return top === card + 1 ? 0 : this.costs.joint[top * FACES + card];
  }

  private bestEmpty(top: number): number {
    let best = lowestBit(this.emptyBits);
    for (let bits = this.emptyBits & (this.emptyBits - 1); bits !== 0; bits &= bits - 1) {
      const index = lowestBit(bits);
      if (this.awaiting[index * FACES + top] < this.awaiting[best * FACES + top]) best = index;
    }
    return best;
  }
}
