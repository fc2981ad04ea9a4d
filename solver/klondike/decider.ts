import { splitMix32 } from "../../engine/index.js";
import { countBits } from "../bits.js";
import type { Work } from "../task.js";
import { below, HALF_B, KINGS, kindOf } from "./cards.js";
import { isDeadlocked } from "./deadlock.js";
import { promiseOf } from "./promise.js";
import { NO_STEP, StepList, safeStep } from "./steps.js";
import { cardIn, STEP_BITS, STEP_MASK, type Step, Table, UP } from "./table.js";
import { Visited } from "./visited.js";

export type Outcome = "won" | "unwinnable" | "open" | "out-of-memory";

/** How many tables are looked at between two pauses. */
const SLICE = 500;

/** One table of the line in hand. */
class Frame {
  /** Each is a step, with its promise in the bits above. */
  readonly choices: number[] = [];
  /** How many choices are untried. The best is the last. */
  untried = 0;
  taken: Step = NO_STEP;

  constructor(readonly table: Table) {}

  offer(step: Step, promise: number): void {
    const choice = (promise << STEP_BITS) | step;
    let at = this.untried++;
    for (; at > 0 && this.choices[at - 1] > choice; at--) this.choices[at] = this.choices[at - 1];
    this.choices[at] = choice;
  }
}

/** A depth-first search that wins, or proves that nothing does. It leaves out only steps that no win needs. */
export class Decider {
  /** How many tables it has looked at since it began. */
  looks = 0;
  private readonly frames: Frame[] = [];
  private readonly visited = new Visited();
  private readonly list = new StepList();
  private depth = -1;
  private noise: (() => number) | null = null;

  /** Starts anew. A `shuffle` other than 0 disturbs the order in which steps are tried. */
  begin(table: Table, shuffle = 0): this {
    this.visited.clear();
    this.looks = 0;
    this.noise = shuffle === 0 ? null : splitMix32(shuffle);
    this.depth = 0;
    const root = this.frameAt(0, table);
    if (!this.enter(root, true)) this.depth = -1;
    return this;
  }

  /** Looks at up to this many tables more. */
  advance(looks: number): Outcome {
    const pauseAt = this.looks + looks;
    while (this.depth >= 0) {
      const frame = this.frames[this.depth];
      const { table } = frame;
      if (table.isAsGoodAsWon()) return "won";
      if (frame.untried === 0) {
        this.depth--;
        continue;
      }
      if (this.looks >= pauseAt) return "open";
      if (this.visited.isFull) return "out-of-memory";
      this.looks++;
      const step = frame.choices[--frame.untried] & STEP_MASK;
      const card = cardIn(step);
      frame.taken = step;
      const next = this.frameAt(this.depth + 1, table);
      next.table.play(step);
      if (onlyMakesRoom(table, step)) {
        this.listUses(next, table.isBase(card) ? NO_STEP : step);
        this.depth++;
      } else if (this.enter(next, table.isInTalon(card) || (table.isBase(card) && !(step & UP)))) {
        this.depth++;
      }
    }
    return "unwinnable";
  }

  /** {@link advance} as work that can be paused. */
  *run(looks: number): Work<Outcome> {
    for (let left = looks; left > 0; left -= SLICE) {
      const before = this.looks;
      const outcome = this.advance(Math.min(left, SLICE));
      // A verdict is not held back for a pause, in which the budget might end.
      if (outcome !== "open") return outcome;
      yield this.looks - before;
    }
    return "open";
  }

  /** After "won": the steps to the win. */
  line(): Step[] {
    const steps = this.frames.slice(0, this.depth).map((frame) => frame.taken);
    const table = this.frames[this.depth].table.copy();
    for (let step = safeStep(table, true); step !== NO_STEP; step = safeStep(table, true)) {
      table.play(step);
      steps.push(step);
    }
    return steps;
  }

  private frameAt(depth: number, table: Table): Frame {
    this.frames[depth] ??= new Frame(new Table(table.deal));
    const frame = this.frames[depth];
    frame.table.copyFrom(table);
    frame.untried = 0;
    return frame;
  }

  /** Lists the choices at a table, and says whether it is worth a visit. */
  private enter(frame: Frame, mayBeDeadlocked: boolean): boolean {
    const { table } = frame;
    if (!this.visited.add(table, tellingWasteSize(table), 0)) return false;
    if (mayBeDeadlocked && isDeadlocked(table)) return false;
    const safe = safeStep(table, table.deal.draw === 1);
    if (safe !== NO_STEP) {
      frame.offer(safe, 0);
      return true;
    }
    const { steps, size } = this.list.fill(table);
    for (let i = 0; i < size; i++) this.offer(frame, steps[i]);
    return true;
  }

  /** Lists the steps that use the room just made: a card that was `placed`, or else an empty column. */
  private listUses(frame: Frame, placed: Step): void {
    const fitting = placed === NO_STEP ? KINGS : below(kindOf(placed));
    // A run may cross over to the placed card, to let its twin go up.
    const twinUp = placed === NO_STEP ? NO_STEP : (placed ^ HALF_B) | UP;
    const { steps, size } = this.list.fill(frame.table);
    for (let i = 0; i < size; i++) {
      const step = steps[i];
      if (step & UP ? step === twinUp : kindOf(step) & fitting) this.offer(frame, step);
    }
  }

  private offer(frame: Frame, step: Step): void {
    const { table } = frame;
    if (onlyMakesRoom(table, step)) {
      const hasRoom = table.isBase(step) ? table.emptyColumns > 0 : (table.openKinds() & kindOf(step)) !== 0;
      if (hasRoom) return;
    }
    frame.offer(step, promiseOf(table, step) + (this.noise ? this.noise() & 63 : 0));
  }
}

/**
 * Whether a step can wait until the room that it makes is used. That holds for emptying a column, and in draw one,
 * where the talon's order is of no account, for placing a card of the talon.
 */
function onlyMakesRoom(table: Table, step: Step): boolean {
  if (step & UP) return false;
  if (table.isBase(step)) return table.hiddenUnder(step) === 0;
  return table.deal.draw === 1 && table.isInTalon(step);
}

/** A waste that ends where a draw of the next pass will offers the same cards as an empty one. */
function tellingWasteSize({ deal, talon, wasteSize }: Table): number {
  return wasteSize % deal.draw === 0 || wasteSize === countBits(talon) ? 0 : wasteSize;
}
