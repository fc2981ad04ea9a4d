import { Game, MAX_SEED } from "../../engine/index.js";
import { shuffled } from "../../engine/shuffle.js";
import { Columns } from "../../solver/spider/coach/columns.js";
import type { Breadth } from "../../solver/spider/coach/explorer.js";
import type { Guess } from "../../solver/spider/coach/guesses.js";
import { Counts } from "../../solver/spider/coach/inputs.js";
import { type Choice, Judge, type Training } from "../../solver/spider/coach/judge.js";
import { headOf } from "../../solver/spider/coach/network.js";
import { type SpiderVariant, spiderSight } from "../../solver/spider/coach/sight.js";
import { type Table, tableOf } from "../../solver/spider/coach/table.js";
import { complete } from "../../solver/task.js";

/** The position at the end of a plan. */
export interface Example {
  /** Pairs of an input and its count. */
  readonly terms: Int16Array;
  readonly head: number;
  /** What the plan's moves took off the worth of the game. */
  readonly discount: number;
}

/** A plan that was not chosen, and what the same next cards led to: the best plan then, or the game's result. */
export interface Rival {
  readonly example: Example;
  readonly sequel: Example | number;
}

interface Decision {
  readonly chosen: Example;
  readonly rival: Rival | null;
}

export interface PlayedGame {
  readonly decisions: readonly Decision[];
  readonly result: number;
  readonly isWon: boolean;
  readonly faceDown: number;
}

const FACE_DOWN_AT_START = 44;
/** The benchmarks measure on lower seeds. */
const FIRST_TRAINING_SEED = 1_000_000;
const BREADTH: Breadth = { width: 40, turns: 2, deals: 12, patience: 5 };
/** For each plan, a rival is drawn from this many of the best. */
const SHORTLIST = 10;
const SECOND_LOOK: Breadth = { width: 96, turns: 2, deals: 32, patience: 8 };

export const trainingSeed = (random: () => number): number =>
  FIRST_TRAINING_SEED + (random() % (MAX_SEED - FIRST_TRAINING_SEED));

/** Plays games for the learner. Unseen cards are drawn as they are needed, which comes to the same as a shuffle. */
export class SelfPlay {
  private readonly store = new Columns();
  private readonly counts = new Counts();
  private readonly judge: Judge;

  /** `consolation` is the result of a lost game in which every card was turned up. It shows the way while wins are rare. */
  constructor(
    private readonly variant: SpiderVariant,
    training: Training,
    private readonly consolation: number,
    private readonly random: () => number,
  ) {
    this.judge = new Judge(this.store, training);
  }

  play(): PlayedGame {
    const { store, variant, random } = this;
    const seed = trainingSeed(random);
    store.clear();
    let table = tableOf(store, spiderSight(variant, Game.fromSeed(variant, seed).position));
    const decisions: Decision[] = [];
    for (;;) {
      const [best, ...others] = this.choices(table, SHORTLIST);
      const chosen = this.sequelOf(table, best);
      if (typeof chosen === "number") {
        return { decisions, result: chosen, isWon: best !== undefined, faceDown: this.faceDown(table) };
      }
      const guess = shuffled(table.unseen, random());
      const next = this.judge.tableAfter(table, best, guess);
      const rival =
        others.length === 0 ? null : this.followUp(table, others[random() % others.length], guess);
      decisions.push({ chosen, rival });
      table = next;
    }
  }

  private followUp(table: Table, choice: Choice, guess: Guess): Rival {
    const example = this.exampleOf(table, choice);
    const next = this.judge.tableAfter(table, choice, guess);
    return { example, sequel: this.sequelOf(next, this.choices(next, 1)[0]) };
  }

  private choices(table: Table, count: number): Choice[] {
    const choices = complete(this.judge.choices(table, BREADTH, count)).result;
    return choices.length > 0 ? choices : complete(this.judge.choices(table, SECOND_LOOK, count)).result;
  }

  private sequelOf(table: Table, best: Choice | undefined): Example | number {
    if (best) return best.kind === "win" ? best.worth : this.exampleOf(table, best);
    return this.consolation * (1 - this.faceDown(table) / FACE_DOWN_AT_START) ** 2;
  }

  private faceDown({ columns }: Table): number {
    return columns.reduce((sum, column) => sum + this.store.faceDown(column), 0);
  }

  private exampleOf({ dealsLeft }: Table, choice: Choice): Example {
    const { judge, counts } = this;
    judge.describe(choice, counts);
    const terms = new Int16Array(counts.size * 2);
    for (let i = 0; i < counts.size; i++) {
      terms[2 * i] = counts.used[i];
      terms[2 * i + 1] = counts.of[counts.used[i]];
    }
    return { terms, head: headOf(dealsLeft, choice.kind === "deal"), discount: judge.worthOf(choice, 1) };
  }
}
