import type { Move } from "../../engine/index.js";
import type { Work } from "../task.js";
import { Columns } from "./columns.js";
import type { Breadth } from "./explorer.js";
import { type Guess, guessesAt } from "./guesses.js";
import { type Choice, Judge, type Training } from "./judge.js";
import type { SpiderSight } from "./sight.js";
import { type Memory, type Table, tableOf } from "./table.js";

export interface Plan {
  /** Never empty. Only the last move shows anything new: it turns up a card, deals, redeals or wins. */
  readonly moves: Move[];
  /** From 0 to 1: about the chance of a win after these moves, and a little less for each move still to go. */
  readonly outlook: number;
}

/** How much thought goes into a plan. */
export interface Effort {
  readonly breadth: Breadth;
  /** How many of the best plans are tried against guesses at the next cards; 1 for no such trial. */
  readonly rivals: number;
  /** A plan is no rival if the network puts its odds lower than the best plan's by more than this share. */
  readonly margin: number;
  /** Guesses in each round of the trial, after which the worse half of the rivals drops out. */
  readonly guesses: number;
  readonly rounds: number;
  /** How many guesses the network's own rating counts for. */
  readonly trust: number;
  readonly dealTrust: number;
  /** The search that follows each guess. */
  readonly reply: Breadth;
}

/** Before giving up, the coach looks further and at every kind of move. */
const lastResort = (breadth: Breadth): Breadth => ({
  ...breadth,
  width: breadth.width * 4,
  patience: breadth.patience * 2,
  splitsFreely: true,
});

interface Rival {
  readonly choice: Choice;
  /** The sum and the number of its outlooks so far. */
  total: number;
  count: number;
}

/** Plans Spider's moves from what can be seen. */
export class Planner {
  private readonly store = new Columns();
  private readonly judge: Judge;
  private readonly replyJudge: Judge;

  constructor(training: Training) {
    this.judge = new Judge(this.store, training);
    this.replyJudge = new Judge(this.store, training);
  }

  /** Null if there is no stock left, and no way is found to turn up a card or to win. */
  *plan(sight: SpiderSight, effort: Effort): Work<Plan | null> {
    const table = this.setOut(sight);
    const choices = yield* this.choices(table, effort.breadth, effort.rivals);
    return choices.length === 0 ? null : this.planOf(yield* this.trial(table, choices, effort));
  }

  /** The network's best plans, best first. They may go on past cards that the player remembers. */
  *shortlist(sight: SpiderSight, memory: Memory, breadth: Breadth, count: number): Work<Plan[]> {
    const choices = yield* this.choices(this.setOut(sight, memory), breadth, count);
    return choices.map((choice) => this.planOf(choice));
  }

  private setOut(sight: SpiderSight, memory?: Memory): Table {
    this.store.clear();
    return tableOf(this.store, sight, memory);
  }

  private *choices(table: Table, breadth: Breadth, count: number): Work<Choice[]> {
    const choices = yield* this.judge.choices(table, breadth, count);
    return choices.length > 0 ? choices : yield* this.judge.choices(table, lastResort(breadth), count);
  }

  private planOf(choice: Choice): Plan {
    return { moves: this.judge.movesOf(choice), outlook: choice.outlook };
  }

  /** Looks one turned card or deal further, which shows what the network misses: moves that fit together. */
  private *trial(table: Table, choices: Choice[], effort: Effort): Work<Choice> {
    const [{ worth, kind }] = choices;
    if (kind === "win") return choices[0];
    let rivals: Rival[] = choices
      .filter((choice) => worth - choice.worth <= effort.margin * worth * (1 - worth))
      .map((choice) => {
        const trust = choice.kind === "deal" ? effort.dealTrust : effort.trust;
        return { choice, total: choice.outlook * trust, count: trust };
      });
    const worthOf = ({ choice, total, count }: Rival): number => this.judge.worthOf(choice, total / count);
    for (let round = 0; round < effort.rounds && rivals.length > 1; round++) {
      const guesses = guessesAt(table.unseen, effort.guesses, round);
      for (const rival of rivals) {
        for (const guess of guesses)
          rival.total += yield* this.outlookAfter(table, rival.choice, guess, effort.reply);
        rival.count += guesses.length;
      }
      rivals = rivals.sort((a, b) => worthOf(b) - worthOf(a)).slice(0, Math.ceil(rivals.length / 2));
    }
    return rivals[0].choice;
  }

  private *outlookAfter(table: Table, choice: Choice, guess: Guess, breadth: Breadth): Work<number> {
    const { store } = this;
    const { end } = store;
    const [reply] = yield* this.replyJudge.choices(this.judge.tableAfter(table, choice, guess), breadth, 1);
    store.end = end;
    return reply?.worth ?? 0;
  }
}
