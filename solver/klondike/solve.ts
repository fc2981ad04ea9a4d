import type { Task, Work } from "../task.js";
import { Beam, type Line, lineOf, MAX_WIDTH } from "./beam.js";
import { Decider } from "./decider.js";
import { spell } from "./spell.js";
import { type Step, Table } from "./table.js";

/** The searches take turns of this many looks, and the main one ever more of them, up to the most. */
const TURN = 2000;
const MOST_TURNS = 8;

const FIRST_WIDTH = 32;
/** Each pass is this many times as wide as the one before, until one takes all that is left. */
const WIDENING = 6;
/** The last pass aims at this share of what is left, since one that is cut short gives nothing. */
const MARGIN = 0.7;
/** Narrow passes start from every so many steps of the best line, but for its ending, which only sends cards up. */
const STRIDE = 8;
const ENDING = 40;

export function* solveKlondike(task: Task): Work<"exhausted" | "stopped"> {
  const { position, rules } = task.game;
  const root = Table.of(position, rules.cardsPerDeal);
  const verdict = yield* decide(root, () => Table.of(position, 1));
  if (typeof verdict === "string") return verdict;
  const report = (steps: readonly Step[]): void => task.found(spell(rules, position, steps));
  report(verdict);
  if (task.short) yield* shorten(root, lineOf(root, verdict), task, report);
  return "stopped";
}

/**
 * One search goes on to the end. Between its turns a scout starts afresh in another order, in case an early choice
 * was bad. In draw three a third search plays the same cards in draw one, where a loss is far quicker to prove.
 */
function* decide(root: Table, inDrawOne: () => Table): Work<Step[] | "exhausted" | "stopped"> {
  const main = new Decider().begin(root);
  let scout: Decider | undefined;
  let easier: Decider | undefined;
  for (let round = 1; ; round++) {
    const outcome = yield* main.run(TURN * Math.min(round, MOST_TURNS));
    if (outcome === "won") return main.line();
    if (outcome !== "open") return outcome === "unwinnable" ? "exhausted" : "stopped";

    scout ??= new Decider();
    if ((yield* scout.begin(root, round).run(TURN)) === "won") return scout.line();

    if (root.deal.draw === 1) continue;
    easier ??= new Decider().begin(inDrawOne());
    if ((yield* easier.run(TURN)) === "unwinnable") return "exhausted";
  }
}

/** Ever wider passes, sized to use the budget. */
function* shorten(
  root: Table,
  first: Line,
  task: Task,
  report: (steps: readonly Step[]) => void,
): Work<void> {
  const beam = new Beam(root);
  let best = first;
  function* improve(width: number, from?: number): Work<void> {
    best = yield* beam.improve(best, width, from);
    report(best.steps);
  }
  for (let width = FIRST_WIDTH; ; ) {
    const before = beam.looks;
    yield* improve(width);
    const looks = beam.looks - before + 1;
    if (!beam.wasCrowded) return;
    // Where doomed tables crowd the others out, a pass does better that starts beyond the fatal choices.
    for (let from = STRIDE; from < best.steps.length - ENDING; from += STRIDE) {
      yield* improve(FIRST_WIDTH, from);
    }
    const affordable = Math.floor((width * MARGIN * task.stepsLeft()) / looks);
    if (affordable <= width || width === MAX_WIDTH) return;
    width = Math.min(affordable < width * WIDENING ** 2 ? affordable : width * WIDENING, MAX_WIDTH);
  }
}
