import type { Game, Move } from "../../engine/index.js";
import type { Guide } from "../advice/guide.js";
import { isNoWorse, type Saving, savingsIn, withSaving } from "../advice/judgement.js";
import { type Stretch, stretchesOf, unseenCount } from "../advice/lines.js";
import type { AnyReason } from "../game-solver.js";
import type { Work } from "../task.js";
import type { Findings } from "./moments.js";

const overlaps = (one: Saving, other: Saving): boolean =>
  one.at < other.at + other.length && other.at < one.at + one.length;

/** Circles first, since all that lies in them is waste. Then short spans, which are the easiest to see. */
const byClarity = (a: Saving, b: Saving): number =>
  Number(b.how === "circle") - Number(a.how === "circle") || a.length - b.length;

/**
 * Finds the moves that a game could do without. No finding spans a new card, so none needs hindsight, and they can
 * all be saved together.
 */
export class WasteFinder<Reason extends AnyReason> {
  /** Their places count from the deal. */
  private readonly candidates: Saving[] = [];
  private readonly reported: Saving[] = [];

  constructor(
    private readonly guide: Guide<Reason>,
    private readonly game: Game,
    private readonly findings: Findings<Reason>,
  ) {}

  /** Those that lead to the very same position, so that the rest of the log is played as it was. */
  *findExact(): Work<void> {
    for (const stretch of stretchesOf(this.guide.deal, this.game.moves)) {
      const savings = (yield* this.savingsIn(stretch)).sort(byClarity);
      for (const saving of savings) if (saving.isExact && this.isNew(saving)) this.report(saving);
      this.candidates.push(...savings);
    }
  }

  /**
   * @param continued the log, and the hints that would end its last stretch.
   * @param judged how many of the log's moves to judge.
   */
  *findOthers(continued: readonly Move[], judged: number): Work<void> {
    const isSpare = yield* this.spareIn(continued);
    for (const saving of this.candidates.filter(({ at, length }) => at + length <= judged)) {
      if (this.isNew(saving) && isSpare(saving) && (yield* this.holds(saving))) this.report(saving);
    }
  }

  private *savingsIn(stretch: Stretch): Work<Saving[]> {
    const savings: Saving[] = [];
    for (const saving of savingsIn(this.guide.solver, stretch)) {
      if (saving) savings.push({ ...saving, at: saving.at + stretch.start.moves.length });
      yield 1;
    }
    return savings;
  }

  /** Gives a test of whether the hints that follow the log could do without some moves too. */
  private *spareIn(continued: readonly Move[]): Work<(saving: Saving) => boolean> {
    for (const stretch of stretchesOf(this.guide.deal, continued)) {
      const from = stretch.start.moves.length;
      if (from + stretch.moves.length <= this.game.moves.length) continue;
      const spare = yield* this.savingsIn(stretch);
      return (saving) => saving.at < from || spare.some((other) => overlaps(other, saving));
    }
    return () => true;
  }

  private isNew(saving: Saving): boolean {
    return !this.reported.some((other) => overlaps(other, saving));
  }

  /** Replays the whole log without this waste, and then without the waste found so far as well. */
  private *holds(saving: Saving): Work<boolean> {
    if (!(yield* this.endsNoWorse([saving]))) return false;
    return this.reported.length === 0 || (yield* this.endsNoWorse([saving, ...this.reported]));
  }

  private *endsNoWorse(savings: readonly Saving[]): Work<boolean> {
    const { game } = this;
    const { solver, deal, prover } = this.guide;
    const shorter = deal.copy();
    const refusal = shorter.playAll(savings.toSorted((a, b) => b.at - a.at).reduce(withSaving, game.moves));
    yield shorter.moves.length;
    if (refusal !== null || game.result === "won") return refusal === null && shorter.result === "won";
    return (
      (shorter.result !== "lost" || game.result === "lost") &&
      unseenCount(shorter) <= unseenCount(game) &&
      isNoWorse(solver.standing(shorter.position), solver.standing(game.position)) &&
      (prover.knownWin(game) === null || (yield* prover.keepsWin(shorter, game)))
    );
  }

  private report(saving: Saving): void {
    const { how, at, length, shorter } = saving;
    this.reported.push(saving);
    this.findings.add({ kind: "wasted", at, how, length, cost: length - shorter.length, shorter });
  }
}
