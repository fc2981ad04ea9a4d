import type { Game, Move } from "../../engine/index.js";
import type { AnyReason, GameSolver } from "../game-solver.js";
import { inSlices, type Slicing } from "../slices.js";
import type { Work } from "../task.js";
import type { Basis } from "./course.js";
import type { ExplainedPlan } from "./explain.js";
import { Guide } from "./guide.js";
import { after } from "./lines.js";
import type { LastChance, NoWin } from "./prover.js";

/** A plan, and the player's place in it. Its reasons are those of the whole plan. */
export interface Hint<Reason extends AnyReason> extends ExplainedPlan<Reason> {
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

/** Answers questions about one deal, with its game's solver. It shares the thread, and remembers what it finds. */
export class AdviserWith<Reason extends AnyReason> {
  private readonly guide: Guide<Reason>;

  /** @param start the deal, before any move. */
  constructor(solver: GameSolver<unknown, Reason>, start: Game) {
    if (start.moves.length > 0) throw new RangeError("An adviser starts from a deal with no move played.");
    this.guide = new Guide(solver, start.copy());
  }

  /** What to do after these moves, or why there is nothing to advise. */
  async hint(moves: readonly Move[], options: Slicing = {}): Promise<Hint<Reason> | NoWin | "won"> {
    return inSlices(this.hinting(after(this.guide.deal, moves)), options);
  }

  /** The moves that win after these, or why there are none to give. */
  async winningLine(moves: readonly Move[], options: Slicing = {}): Promise<Move[] | NoWin> {
    const { deal, prover } = this.guide;
    return inSlices(prover.winFrom(after(deal, moves)), options);
  }

  /** The last point among these moves from which a win is found. */
  async lastChance(moves: readonly Move[], options: LastChanceOptions = {}): Promise<LastChance> {
    const { deal, prover } = this.guide;
    const work = prover.lastChance(deal, after(deal, moves).moves, (share) => options.onProgress?.(share));
    return inSlices(work, options);
  }

  private *hinting(game: Game): Work<Hint<Reason> | NoWin | "won"> {
    if (game.result !== "unfinished") return game.result === "won" ? "won" : "unwinnable";
    const way = yield* this.guide.wayOn(game);
    if (typeof way === "string") return way;
    const { plans, played } = way;
    return { ...plans[0], played, move: plans[0].moves[played] };
  }
}
