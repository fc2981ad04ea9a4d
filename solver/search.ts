import type { Game, Move } from "../engine/index.js";
import type { Solver, Task, Work } from "./task.js";

/** The default budget, sized for a hint. A step is one position looked at. */
export const HINT_STEPS = 600_000;

export interface SolveOptions {
  /** The same budget of steps always gives the same answer. */
  steps?: number;
  /** A budget of time, in place of the default steps. The answer then depends on the machine. */
  seconds?: number;
  /** Spends the whole budget on a shorter line. Päckchen's lines are always shortest. */
  short?: boolean;
}

/** The moves lead on from the game's position, and the engine has replayed them to a win. */
export type Solution =
  | { status: "won"; moves: Move[]; steps: number }
  | { status: "unwinnable" | "gave-up"; moves: null; steps: number };

/** A search by one game's solver, within a budget. It runs in slices; to cancel it, stop advancing it. */
export class SearchWith {
  /** How many steps it has taken. */
  steps = 0;
  private readonly game: Game;
  private readonly work: Work<"exhausted" | "stopped">;
  private readonly maxSteps: number;
  private readonly maxMs: number;
  private readonly startedAt = performance.now();
  private best: Move[] | null = null;
  /** Whether a win was too long for the log. A shorter one may still fit, so nothing is proved. */
  private hasOverrun = false;
  private solution: Solution | null = null;

  constructor(solve: Solver, game: Game, { steps, seconds, short = false }: SolveOptions = {}) {
    this.game = game.copy();
    this.maxSteps = positive("steps", steps) ?? (seconds === undefined ? HINT_STEPS : Infinity);
    this.maxMs = (positive("seconds", seconds) ?? Infinity) * 1000;
    const task: Task = {
      game: this.game,
      short,
      stepsLeft: () => this.stepsLeft(),
      found: (line) => this.accept(line),
    };
    this.work = solve(task);
    if (game.result === "won") this.best = [];
    if (game.result !== "unfinished") this.solution = this.conclude("unwinnable");
  }

  /** Takes about this many steps more, or with 0 as few as it can. Gives null until the search has ended. */
  advance(steps: number): Solution | null {
    const pauseAt = this.steps + steps;
    while (!this.solution) {
      const next = this.work.next();
      if (next.done) {
        this.solution = this.conclude(
          next.value === "exhausted" && !this.hasOverrun ? "unwinnable" : "gave-up",
        );
      } else {
        this.steps += next.value;
        if (this.stepsLeft() <= 0) this.solution = this.conclude("gave-up");
      }
      if (this.steps >= pauseAt) break;
    }
    return this.solution;
  }

  /** The rest of the search, as a part of some larger work. */
  *running(): Work<Solution> {
    for (;;) {
      const before = this.steps;
      const solution = this.advance(0);
      yield this.steps - before;
      if (solution) return solution;
    }
  }

  private stepsLeft(): number {
    if (this.maxMs === Infinity) return this.maxSteps - this.steps;
    const elapsed = Math.max(performance.now() - this.startedAt, Number.MIN_VALUE);
    return Math.min(this.maxSteps - this.steps, ((this.steps + 1) * (this.maxMs - elapsed)) / elapsed);
  }

  private accept(line: Move[]): void {
    if (this.best && this.best.length <= line.length) return;
    const replayed = this.game.copy();
    const refusal = replayed.playAll(line);
    this.hasOverrun ||= refusal === "log-full";
    if (refusal === "log-full") return;
    if (refusal || replayed.result !== "won") {
      throw new Error(`The solver's line does not win (${refusal ?? replayed.result}): ${replayed.log}`);
    }
    this.best = replayed.moves.slice(this.game.moves.length);
  }

  private conclude(otherwise: "unwinnable" | "gave-up"): Solution {
    const { best, steps } = this;
    return best ? { status: "won", moves: best, steps } : { status: otherwise, moves: null, steps };
  }
}

function positive(name: string, value: number | undefined): number | undefined {
  if (value === undefined || value > 0) return value;
  throw new RangeError(`The budget of ${name} must be a number above 0, not ${value}.`);
}
