import { countBits } from "../bits.js";
import { HALF_B, inA, inB, lowerInSuit, rankIn, suitIn } from "./cards.js";
import { COLUMNS, type Deal, type Table, talonCard } from "./table.js";

/** What each thing is likely to cost, in moves other than those to a foundation. */
export interface Weights {
  /** Any card that still lies in a stack. */
  stacked: number;
  /** One that lies over a lower card of its suit, and so must move to a column. */
  blocking: number;
  /** For each rank by which one is higher than the lowest card under it. */
  rankOverLowest: number;
  /** For each card that lies under one. */
  depth: number;
  inStock: number;
  inWaste: number;
  /** For each rank of a card in the talon. */
  talonRank: number;
  /** A card of the waste that lies over a lower card of its suit. */
  wasteBlocking: number;
  /** A face-up card, which has yet to go up. */
  shown: number;
}

/** By the number of cards drawn. */
export const WEIGHTS: Record<number, Weights> = {
  1: {
    stacked: 0.33,
    blocking: 0.17,
    rankOverLowest: 0.13,
    depth: 0.05,
    inStock: 1.82,
    inWaste: 1.67,
    talonRank: -0.03,
    wasteBlocking: 0.35,
    shown: 0.19,
  },
  3: {
    stacked: 1.05,
    blocking: 0.27,
    rankOverLowest: 0.06,
    depth: 0.2,
    inStock: 1.43,
    inWaste: 1.37,
    talonRank: 0.07,
    wasteBlocking: 0.3,
    shown: 0.41,
  },
};

/** Guesses how many moves a win still takes, other than those to a foundation. */
export class Estimate {
  /** For each column, by how many cards are left of its stack. */
  private readonly stackCosts: number[][];

  constructor(
    deal: Deal,
    private readonly weights: Weights,
  ) {
    this.stackCosts = deal.stacks.map((stack) => {
      const costs = [0];
      for (const [row, card] of stack.entries()) {
        const under = stack.slice(0, row);
        const isBlocking = under.some((other) => suitIn(other) === suitIn(card) && other < card);
        const overLowest = rankIn(card) - Math.min(rankIn(card), ...under.map(rankIn));
        const own = weights.stacked + weights.depth * row + weights.rankOverLowest * overLowest;
        costs.push(costs[row] + own + (isBlocking ? weights.blocking : 0));
      }
      return costs;
    });
  }

  of(table: Table): number {
    const { weights } = this;
    let cost = this.talonCost(table);
    for (let column = 0; column < COLUMNS; column++) cost += this.stackCosts[column][table.depthOf(column)];
    return cost + weights.shown * (countBits(table.shownA) + countBits(table.shownB));
  }

  private talonCost(table: Table): number {
    const { weights } = this;
    let cost = 0;
    let underA = 0;
    let underB = 0;
    for (let rest = table.talon, count = 0; rest !== 0; rest &= rest - 1, count++) {
      const card = talonCard(table, rest);
      cost += weights.talonRank * rankIn(card);
      if (count >= table.wasteSize) {
        cost += weights.inStock;
        continue;
      }
      cost +=
        weights.inWaste + ((card < HALF_B ? underA : underB) & lowerInSuit(card) ? weights.wasteBlocking : 0);
      underA |= inA(card);
      underB |= inB(card);
    }
    return cost;
  }
}
