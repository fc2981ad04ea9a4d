import type { Work } from "../task.js";
import { isDeadlocked } from "./deadlock.js";
import { Estimate, WEIGHTS } from "./estimate.js";
import { MAX_STEPS, StepList } from "./steps.js";
import { STEP_BITS, STEP_MASK, type Step, Table, UP } from "./table.js";
import { Visited } from "./visited.js";

export const MAX_WIDTH = 1 << 15;
/** A link is a table's index in its level and a step from it. An offer is a link, with a score above it. */
const LINKS = 2 * MAX_WIDTH * 2 ** STEP_BITS;
const SCORES_PER_MOVE = 64;
/** So many tables are handled between two pauses. */
const SLICE = 256;
const NO_OFFERS = new Float64Array(0);

/** Some steps, and the moves that they take other than those to a foundation. */
export interface Line {
  readonly steps: readonly Step[];
  readonly cost: number;
}

/** The tables that are kept after some number of steps. Their memory is used again for later levels. */
class Level {
  readonly tables: Table[] = [];
  readonly costs: number[] = [];
  size = 0;

  /** The next free place. It counts once {@link keep} is called. */
  spare(from: Table): Table {
    this.tables[this.size] ??= new Table(from.deal);
    return this.tables[this.size].copyFrom(from);
  }

  keep(cost: number): void {
    this.costs[this.size++] = cost;
  }
}

/** A beam search for a short win. It prunes, so a defeat proves nothing. */
export class Beam {
  /** How many tables it has looked at, in all passes. */
  looks = 0;
  /** Whether the last pass dropped a table for lack of room. If not, a wider one would find nothing more. */
  wasCrowded = false;
  private readonly estimate: Estimate;
  private readonly visited = new Visited();
  private readonly list = new StepList();
  private level = new Level();
  private next = new Level();
  private offers = new Float64Array(0);

  constructor(
    private readonly root: Table,
    weights = WEIGHTS[root.deal.draw],
  ) {
    this.estimate = new Estimate(root.deal, weights);
  }

  /**
   * The cheapest win that it finds, or else the known one. The known line's tables are always kept, as the first of
   * each level, so that the search goes on from them where all the better-looking ones have led nowhere.
   * @param from so many steps of the known line stay as they are.
   */
  *improve(known: Line, width: number, from = 0): Work<Line> {
    if (this.offers.length < (width + 1) * MAX_STEPS) this.offers = new Float64Array((width + 1) * MAX_STEPS);
    this.visited.clear();
    this.wasCrowded = false;
    this.level.size = 0;
    this.level.spare(this.root);
    this.level.keep(0);
    const history: number[][] = [];
    let best = known;
    while (this.level.size > 0) {
      const offers = history.length < from ? NO_OFFERS : yield* this.gatherOffers(best.cost);
      history.push(yield* this.keepBest(offers, width, known.steps[history.length]));
      [this.level, this.next] = [this.next, this.level];
      for (let i = 0; i < this.level.size; i++) {
        const cost = this.level.costs[i];
        if (cost < best.cost && this.level.tables[i].isWon()) best = { steps: traceBack(history, i), cost };
      }
    }
    return best;
  }

  /** Scores each step from the level that stays under a cost, and gives them with the best first. */
  private *gatherOffers(costToBeat: number): Work<Float64Array> {
    const { tables, costs, size } = this.level;
    const trial = new Table(this.root.deal);
    let count = 0;
    for (let start = 0; start < size; start += SLICE) {
      const before = count;
      for (let i = start; i < Math.min(start + SLICE, size); i++) {
        const { steps, size: stepCount } = this.list.fillThriftily(tables[i]);
        for (let j = 0; j < stepCount; j++) {
          const cost = costs[i] + tables[i].costOf(steps[j]);
          if (cost >= costToBeat) continue;
          trial.copyFrom(tables[i]).play(steps[j]);
          const score = Math.max(Math.round((cost + this.estimate.of(trial)) * SCORES_PER_MOVE), 0);
          this.offers[count++] = score * LINKS + ((i << STEP_BITS) | steps[j]);
        }
      }
      this.looks += count - before;
      yield count - before;
    }
    return this.offers.subarray(0, count).sort();
  }

  /** Fills the next level, and gives the links of its tables. */
  private *keepBest(offers: Float64Array, width: number, knownStep?: Step): Work<number[]> {
    const { level, next } = this;
    const links: number[] = [];
    next.size = 0;
    if (knownStep !== undefined) {
      next.spare(level.tables[0]).play(knownStep);
      next.keep(level.costs[0] + level.tables[0].costOf(knownStep));
      links.push(knownStep);
    }
    for (let i = 0; i < offers.length && next.size <= width && !this.visited.isFull; i++) {
      if (i % (4 * SLICE) === 4 * SLICE - 1) yield 0;
      const link = offers[i] - Math.floor(offers[i] / LINKS) * LINKS;
      const step = link & STEP_MASK;
      const parent = level.tables[link >> STEP_BITS];
      const cost = level.costs[link >> STEP_BITS] + parent.costOf(step);
      const table = next.spare(parent);
      table.play(step);
      if (!this.visited.add(table, table.wasteSize, cost)) continue;
      if (!(step & UP) && isDeadlocked(table)) continue;
      next.keep(cost);
      links.push(link);
    }
    this.wasCrowded ||= next.size > width;
    return links;
  }
}

function traceBack(history: readonly number[][], index: number): Step[] {
  const steps: Step[] = [];
  for (let depth = history.length - 1, at = index; depth >= 0; depth--) {
    steps.push(history[depth][at] & STEP_MASK);
    at = history[depth][at] >> STEP_BITS;
  }
  return steps.reverse();
}

export function lineOf(root: Table, steps: readonly Step[]): Line {
  const table = root.copy();
  let cost = 0;
  for (const step of steps) {
    cost += table.costOf(step);
    table.play(step);
  }
  return { steps, cost };
}
