import type { Game, Move } from "../../engine/index.js";
import { inSlices, type Slicing } from "../slices.js";
import type { Work } from "../task.js";
import { type Basis, type Course, chooseCourse } from "./course.js";
import { after, sharedLength } from "./lines.js";
import { type LastChance, type NoWin, Prover } from "./prover.js";
import type { ExplainedPlan } from "./reasons.js";

/** A plan, and the player's place in it. Its reasons are those of the whole plan. */
export interface Hint extends ExplainedPlan {
  /** How many of the plan's moves have been played. */
  played: number;
  /** The move to make now. */
  move: Move;
  basis: Basis;
}

export interface LastChanceOptions extends Slicing {
  /** Is told how much of the search is done, from 0 to 1. */
  onProgress?(share: number): void;
}

/**
 * Gives hints for one deal. It remembers the wins that it finds, so keep it for as long as the deal is played.
 * @example
 * const adviser = new Adviser(Game.fromSeed("spider-2", 1));
 * const hint = await adviser.hint([]);
 * if (typeof hint === "object") console.log(hint.move, hint.reasons);
 */
export class Adviser {
  private readonly start: Game;
  private readonly prover = new Prover();
  /** The course last chosen, and the moves that led to where it begins. */
  private current: { from: readonly Move[]; course: Course } = { from: [], course: [] };

  /** @param start the deal, before any move. */
  constructor(start: Game) {
    if (start.moves.length > 0) throw new RangeError("An adviser starts from a deal with no move played.");
    this.start = start.copy();
  }

  /** What to do after these moves, or why there is nothing to advise. */
  async hint(moves: readonly Move[], options: Slicing = {}): Promise<Hint | NoWin | "won"> {
    return inSlices(this.hinting(after(this.start, moves)), options);
  }

  /** The moves that win after these, or why there are none to give. */
  async winningLine(moves: readonly Move[], options: Slicing = {}): Promise<Move[] | NoWin> {
    return inSlices(this.prover.winFrom(after(this.start, moves)), options);
  }

  /** The last point among these moves from which a win is found. */
  async lastChance(moves: readonly Move[], options: LastChanceOptions = {}): Promise<LastChance> {
    const { start, prover } = this;
    const work = prover.lastChance(start, after(start, moves).moves, (share) => options.onProgress?.(share));
    return inSlices(work, options);
  }

  private *hinting(game: Game): Work<Hint | NoWin | "won"> {
    if (game.result !== "unfinished") return game.result === "won" ? "won" : "unwinnable";
    const known = this.onCourse(game);
    if (known && !(known.basis === "unproven" && this.prover.knownWin(game))) return known;
    const course = yield* chooseCourse(game, this.prover);
    if (!Array.isArray(course)) return course;
    this.current = { from: game.moves, course };
    return { ...course[0], played: 0, move: course[0].moves[0] };
  }

  private onCourse({ moves }: Game): Hint | null {
    const { from, course } = this.current;
    const line = [...from, ...course.flatMap((plan) => plan.moves)];
    if (moves.length < from.length || sharedLength(moves, line) < moves.length) return null;
    let played = moves.length - from.length;
    for (const plan of course) {
      if (played < plan.moves.length) return { ...plan, played, move: plan.moves[played] };
      played -= plan.moves.length;
    }
    return null;
  }
}
