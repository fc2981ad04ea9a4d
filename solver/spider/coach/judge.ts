import { DEAL, type Move } from "../../../engine/index.js";
import type { Work } from "../../task.js";
import type { Columns } from "./columns.js";
import { Describer } from "./describer.js";
import { type Breadth, type Ending, Explorer } from "./explorer.js";
import { type Guess, reveal } from "./guesses.js";
import type { Counts } from "./inputs.js";
import { headOf, Network } from "./network.js";
import type { Table } from "./table.js";

/** What the coach has learned about one variant. */
export interface Training {
  readonly weights: Float64Array;
  /** What a win is still worth for each move that it takes longer. */
  readonly discount: number;
  /** Multiplies the odds for each move before a turned card. Moves kept in hand can be chosen with that card known. */
  readonly oddsAMove: number;
}

export interface Choice extends Ending {
  /** The outlook once the plan has been played. */
  readonly outlook: number;
  /** The same, less the price of the plan's moves. */
  readonly worth: number;
}

const ENDINGS_A_SLICE = 128;

/** Finds the plans of a position, and has the network rate each. */
export class Judge {
  private readonly explorer: Explorer;
  private readonly describer: Describer;
  private readonly network: Network;

  constructor(
    private readonly store: Columns,
    private readonly training: Training,
  ) {
    this.explorer = new Explorer(store);
    this.describer = new Describer(store);
    this.network = new Network(training.weights);
  }

  /** The best `count` plans, best first. They last until the next call. */
  *choices(table: Table, breadth: Breadth, count: number): Work<Choice[]> {
    const endings = yield* this.explorer.search(table, breadth);
    this.describer.begin(table);
    this.network.reset();
    const best: Choice[] = [];
    for (let start = 0; start < endings.length; start += ENDINGS_A_SLICE) {
      const end = Math.min(start + ENDINGS_A_SLICE, endings.length);
      for (let i = start; i < end; i++) this.rank(endings[i], table, best, count);
      yield end - start;
    }
    return best;
  }

  movesOf({ kind, node }: Ending): Move[] {
    const line = this.explorer.tree.lineTo(node);
    return kind === "deal" ? [...line, DEAL] : line;
  }

  worthOf({ kind, node }: Ending, outlook: number): number {
    const { discount, oddsAMove } = this.training;
    const moves = this.explorer.tree.depth(node) + (kind === "deal" ? 1 : 0);
    const forWin = kind === "turn" ? outlook * oddsAMove ** moves : outlook;
    return (forWin / (forWin + 1 - outlook)) * discount ** moves;
  }

  /** Where a plan from `table` leads if the unseen cards come as guessed. */
  tableAfter(table: Table, { kind, node }: Ending, guess: Guess): Table {
    return reveal(this.store, this.explorer.tree.tableAt(node, table), kind === "deal", guess);
  }

  describe(ending: Ending, counts: Counts): void {
    this.describer.describe(this.explorer.tree, ending, counts);
  }

  private rank(ending: Ending, { dealsLeft }: Table, best: Choice[], count: number): void {
    const outlook = this.outlookOf(ending, dealsLeft);
    const worth = this.worthOf(ending, outlook);
    if (best.length === count && worth <= best[count - 1].worth) return;
    const place = best.findIndex((choice) => choice.worth < worth);
    best.splice(place < 0 ? best.length : place, 0, { kind: ending.kind, node: ending.node, outlook, worth });
    if (best.length > count) best.pop();
  }

  private outlookOf(ending: Ending, dealsLeft: number): number {
    if (ending.kind === "win") return 1;
    this.describe(ending, this.network.counts);
    return this.network.evaluate(headOf(dealsLeft, ending.kind === "deal"));
  }
}
