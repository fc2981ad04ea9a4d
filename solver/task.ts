import type { Game, Move } from "../engine/index.js";

/** Work that can be paused. It yields how many steps it has taken since it last did. */
export type Work<Result> = Generator<number, Result, void>;

/** What a game's solver is asked to do, and where it reports. */
export interface Task {
  /** An unfinished game, which the solver must leave as it is. */
  readonly game: Game;
  /** Whether to go on after the first win, looking for a shorter one. */
  readonly short: boolean;
  /** About how much of the budget remains, for a solver that sizes its work by it. */
  stepsLeft(): number;
  /** Reports a winning line. The shortest one reported is the answer, even if the budget then runs out. */
  found(line: Move[]): void;
}

/** Ends with "exhausted" only if it has shown that there is no win besides those reported. */
export type Solver = (task: Task) => Work<"exhausted" | "stopped">;

/** Does all of some work at once, and counts its steps. */
export function complete<Result>(work: Work<Result>): { result: Result; steps: number } {
  let steps = 0;
  for (;;) {
    const next = work.next();
    if (next.done) return { result: next.value, steps };
    steps += next.value;
  }
}
