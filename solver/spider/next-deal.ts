import { rankOf } from "../../engine/index.js";
import { lowestBit } from "../bits.js";
import { packMove } from "../packed-move.js";
import { EMPTY } from "./columns.js";
import { type Costs, FACES } from "./costs.js";
import { COLUMNS, type Node, type Step, type Tree } from "./tree.js";

/** How well positions suit the ten cards that the stock deals next. With no stock left, all suit alike. */
export class NextDeal {
  private readonly cards = new Uint8Array(COLUMNS);
  private readonly topCosts = new Int16Array(COLUMNS * FACES);

  constructor(
    private readonly tree: Tree,
    private readonly costs: Costs,
    dealsLeft: number,
  ) {
    if (dealsLeft === 0) return;
    const { awaitsOwnSuit, awaitsOtherSuit } = costs.weights;
    for (let index = 0; index < COLUMNS; index++) {
      this.cards[index] = tree.stockCard(dealsLeft, index);
      const wanted = this.cards[index] + 1;
      for (let face = rankOf(wanted); face < FACES; face += 16) {
        this.topCosts[index * FACES + face] = face === wanted ? -awaitsOwnSuit : -awaitsOtherSuit;
      }
    }
  }

  /** Below zero for a top card that the column's next card fits on. */
  topCost(index: number, top: number): number {
    return this.topCosts[index * FACES + top];
  }

  /** Of a set of empty columns, the one in which a run ending in `top` does best. */
  bestEmpty(empties: number, top: number): number {
    let best = lowestBit(empties);
    for (let rest = empties & (empties - 1); rest !== 0; rest &= rest - 1) {
      if (this.topCost(lowestBit(rest), top) < this.topCost(best, top)) best = lowestBit(rest);
    }
    return best;
  }

  /** What a position is expected to cost once its empty columns are filled and the stock is dealt. */
  costAfter(node: Node): number {
    const { tree, cards } = this;
    const { columns } = tree;
    const { move, fill } = this.costs.weights;
    let cost = tree.moveCount(node) * move;
    for (let index = 0; index < COLUMNS; index++) {
      const column = tree.column(node, index);
      cost += column === EMPTY ? fill : columns.cost(column) + columns.putCost(column, cards[index], 1);
    }
    return cost;
  }

  /** Makes a position ready for the deal, at the least cost for each move; null if it has too few cards. */
  fillEmptyColumns(node: Node): Node | null {
    const empties = this.tree.emptyColumns(node);
    if (empties === 0) return node;
    const step = this.bestFill(node, empties);
    return step === null ? null : this.fillEmptyColumns(this.tree.play(node, step));
  }

  private bestFill(node: Node, empties: number): Step | null {
    const { columns } = this.tree;
    let best: Step | null = null;
    let bestCost = Infinity;
    for (let from = 0; from < COLUMNS; from++) {
      const source = this.tree.column(node, from);
      const top = columns.top(source);
      const to = this.bestEmpty(empties, top);
      const spare = columns.runLength(source) - (columns.below(source) === EMPTY ? 1 : 0);
      for (let count = 1; count <= spare; count++) {
        const moving = columns.takeCost(source, count) + columns.putCost(EMPTY, top, count);
        const exposing =
          this.jointCost(from, columns.topAfterTake(source, count)) - this.jointCost(from, top);
        const cost = moving + exposing + this.jointCost(to, top);
        if (cost >= bestCost) continue;
        best = packMove(from, to, count);
        bestCost = cost;
      }
    }
    return best;
  }

  private jointCost(index: number, top: number): number {
    return top === this.cards[index] + 1 ? 0 : this.costs.joint[top * FACES + this.cards[index]];
  }
}
