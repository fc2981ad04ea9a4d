import { KING, splitMix32 } from "../../engine/index.js";
import { lowestBit } from "../bits.js";
import { packMove } from "../packed-move.js";
import type { BucketQueue } from "../queue.js";
import { type Columns, EMPTY } from "./columns.js";
import type { Costs } from "./costs.js";
import { NextDeal } from "./next-deal.js";
import { COLUMNS, type Node, type Tree } from "./tree.js";

/** A face-down pattern is the sum of each column's count of such cards times its salt. */
export const PATTERN_SALTS: Int32Array = Int32Array.from({ length: COLUMNS }, splitMix32(0));

/** Prices positions and their moves between two stock deals. This is where the solver spends its time. */
export class Stage {
  readonly nextDeal: NextDeal;
  /** What each column's hash is multiplied by. With no stock left their order is irrelevant, so all are alike. */
  readonly salts: Int32Array;
  private readonly columns: Columns;

  // Of the position last given to `survey`.
  hash = 0;
  pattern = 0;
  private node: Node = 0;
  /** Its cost after one more move, less the credit for empty columns. */
  private baseCost = 0;
  private emptyCount = 0;
  /** The set of ranks on top, for each suit. */
  private readonly ranksBySuit = new Int32Array(4);
  /** The set of columns with each rank on top. Rank 0 is an empty column. */
  private readonly columnsByRank = new Int32Array(KING + 1);

  constructor(
    private readonly tree: Tree,
    readonly costs: Costs,
    readonly dealsLeft: number,
    private readonly splitsFreely: boolean,
  ) {
    this.columns = tree.columns;
    this.columns.reprice(costs);
    this.nextDeal = new NextDeal(tree, costs, dealsLeft);
    this.salts = new Int32Array(COLUMNS);
    const draw = splitMix32(dealsLeft);
    for (let index = 0; index < COLUMNS; index++) this.salts[index] = dealsLeft > 0 ? draw() | 1 : 1;
  }

  survey(node: Node): void {
    const { tree, columns, columnsByRank, ranksBySuit, nextDeal, salts } = this;
    let cost = (tree.moveCount(node) + 1) * this.costs.weights.move;
    let hash = 0;
    let pattern = 0;
    let emptyCount = 0;
    for (let rank = 0; rank <= KING; rank++) columnsByRank[rank] = 0;
    for (let suit = 0; suit < 4; suit++) ranksBySuit[suit] = 0;
    for (let index = 0; index < COLUMNS; index++) {
      const column = tree.column(node, index);
      const top = columns.top(column);
      cost += columns.cost(column) + nextDeal.topCost(index, top);
      hash = (hash + Math.imul(columns.hash(column), salts[index])) | 0;
      pattern = (pattern + Math.imul(columns.faceDown(column), PATTERN_SALTS[index])) | 0;
      columnsByRank[top & 15] |= 1 << index;
      ranksBySuit[top >> 4] |= 1 << (top & 15);
      if (column === EMPTY) emptyCount++;
    }
    this.node = node;
    this.baseCost = cost;
    this.hash = hash;
    this.pattern = pattern;
    this.emptyCount = emptyCount;
  }

  /** Queues the promising moves of the position last surveyed, each at the cost of where it leads. */
  queueMoves(queue: BucketQueue, tag: number): void {
    const { tree, columns, ranksBySuit, node } = this;
    const topRanks = ranksBySuit[0] | ranksBySuit[1] | ranksBySuit[2] | ranksBySuit[3];
    for (let from = 0; from < COLUMNS; from++) {
      const source = tree.column(node, from);
      if (source === EMPTY) continue;
      const top = columns.top(source);
      const length = columns.runLength(source);
      const everyCount = (2 << length) - 2;
      // Taking n cards needs a top that is n ranks above this one, or an empty column.
      const anySuit = this.emptyCount > 0 ? everyCount : topRanks >> (top & 15);
      const ownSuit = ranksBySuit[top >> 4] >> (top & 15);
      let counts = this.splitsFreely
        ? anySuit & everyCount
        : (anySuit & (1 << length)) | (ownSuit & everyCount);
      for (; counts !== 0; counts &= counts - 1) this.queueTargets(queue, tag, from, lowestBit(counts));
    }
  }

  private queueTargets(queue: BucketQueue, tag: number, from: number, count: number): void {
    const { tree, columns, nextDeal, node } = this;
    const { byEmpties } = this.costs;
    const source = tree.column(node, from);
    const top = columns.top(source);
    const exposed = columns.topAfterTake(source, count);
    const empties = exposed === 0 ? this.emptyCount + 1 : this.emptyCount;
    const mayGoAnywhere = count === columns.runLength(source) || this.splitsFreely;
    const taken =
      this.baseCost +
      columns.takeCost(source, count) +
      nextDeal.topCost(from, exposed) -
      nextDeal.topCost(from, top);

    const rank = (top & 15) + count;
    for (let targets = rank > KING ? 0 : this.columnsByRank[rank]; targets !== 0; targets &= targets - 1) {
      const to = lowestBit(targets);
      const target = tree.column(node, to);
      const under = columns.top(target);
      const joins = under === top + count;
      if (!joins && !mayGoAnywhere) continue;
      const completes = joins && columns.runLength(target) + count === KING;
      const shown = completes ? columns.top(columns.below(target)) : top;
      const put =
        columns.putCost(target, top, count) + nextDeal.topCost(to, shown) - nextDeal.topCost(to, under);
      queue.push(
        taken + put + byEmpties[shown === 0 ? empties + 1 : empties],
        tag,
        packMove(from, to, count),
      );
    }

    if (this.emptyCount === 0 || !mayGoAnywhere) return;
    const to = nextDeal.bestEmpty(this.columnsByRank[0], top);
    // Shifting a whole column is of use only to meet a better stock card.
    if (exposed === 0 && nextDeal.topCost(to, top) >= nextDeal.topCost(from, top)) return;
    const put = columns.putCost(EMPTY, top, count) + nextDeal.topCost(to, top);
    queue.push(taken + put + byEmpties[empties - 1], tag, packMove(from, to, count));
  }
}
