import type { Plan } from "../../game-solver.js";
import type { Work } from "../../task.js";
import { Columns } from "./columns.js";
import type { Breadth } from "./explorer.js";
import { type Guess, guessesAt } from "./guesses.js";
import { type Choice, Judge, type Training } from "./judge.js";
import type { SpiderSight } from "./sight.js";
import { type Memory, type Table, tableOf } from "./table.js";

/** How much thought goes into a plan. */
export interface Thought {
  readonly breadth: Breadth;
  /** How many of the best plans are tried against guesses at the next cards; 1 for no such trial. */
  readonly rivals: number;
}

/** One for about each rank. */
const GUESSES = 13;
/** The search that follows each guess. */
const REPLY: Breadth = { width: 8, turns: 1, deals: 4, patience: 3 };
/** A plan is not tried if the network puts its odds of winning this share below the best plan's. */
const MARGIN = 0.2;
/** How many guesses the network's own rating counts for. Guesses at ten cards say less than guesses at one. */
const TRUST = { turn: 4, deal: 13 };

/** Before giving up, the coach looks further and at every kind of move. */
const lastResort = (breadth: Breadth): Breadth => ({
  ...breadth,
  width: breadth.width * 4,
  patience: breadth.patience * 2,
  splitsFreely: true,
});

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
  *plan(sight: SpiderSight, thought: Thought): Work<Plan | null> {
    const table = this.setOut(sight);
    const choices = yield* this.choices(table, thought.breadth, thought.rivals);
    return choices.length === 0 ? null : this.planOf(yield* this.trial(table, choices));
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
  private *trial(table: Table, choices: Choice[]): Work<Choice> {
    const [favourite] = choices;
    const least = favourite.worth - MARGIN * favourite.worth * (1 - favourite.worth);
    const rivals = choices.filter(({ worth }) => worth >= least);
    if (rivals.length === 1) return favourite;

    const guesses = guessesAt(table.unseen, GUESSES);
    const worths: number[] = [];
    for (const rival of rivals) {
      const trust = rival.kind === "deal" ? TRUST.deal : TRUST.turn;
      let total = trust * rival.outlook;
      for (const guess of guesses) total += yield* this.outlookAfter(table, rival, guess);
      worths.push(this.judge.worthOf(rival, total / (trust + GUESSES)));
    }
    return rivals[worths.indexOf(Math.max(...worths))];
  }

  private *outlookAfter(table: Table, choice: Choice, guess: Guess): Work<number> {
    const { store } = this;
    const { end } = store;
    const [reply] = yield* this.replyJudge.choices(this.judge.tableAfter(table, choice, guess), REPLY, 1);
    store.end = end;
    return reply?.worth ?? 0;
  }
}
