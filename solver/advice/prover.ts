import type { Game, Move } from "../../engine/index.js";
import { HINT_STEPS } from "../search.js";
import { Search } from "../solve.js";
import type { Work } from "../task.js";
import { after, sharedLength } from "./lines.js";

/** Why there is no winning line to give: there is none, or the solver's budget ran out. */
export type NoWin = "unwinnable" | "gave-up";

/** Where a game that has no known win last had one. */
export interface LastChance {
  /** After how many of its moves; null if no win was found even from the deal. */
  at: number | null;
  /** Whether the position after that is proved lost, and not only beyond the solver. */
  isProved: boolean;
}

/** Enough for a player who tries a few ways, and goes back to an earlier one. */
const REMEMBERED_WINS = 32;

/** Asks the solver about positions of one deal, and remembers its answers. */
export class Prover {
  /** From the deal to the win, the newest first. */
  private wins: Move[][] = [];
  /** By the game's log. Only searches with the whole budget are listed. */
  private readonly defeats = new Map<string, NoWin>();

  /** The rest of a remembered win that began with the game's moves, if there is one. */
  knownWin({ moves }: Game): Move[] | null {
    return this.wins.find((win) => sharedLength(moves, win) === moves.length)?.slice(moves.length) ?? null;
  }

  remember(game: Game, line: readonly Move[]): void {
    this.wins = [[...game.moves, ...line], ...this.wins.slice(0, REMEMBERED_WINS - 1)];
  }

  *winFrom(game: Game, steps = HINT_STEPS): Work<Move[] | NoWin> {
    const known = this.knownWin(game) ?? this.defeats.get(game.log);
    if (known) return known;
    const solution = yield* new Search(game, { steps }).running();
    if (solution.status === "won") {
      this.remember(game, solution.moves);
      return solution.moves;
    }
    if (steps >= HINT_STEPS) this.defeats.set(game.log, solution.status);
    return solution.status;
  }

  /**
   * Whatever comes before a winnable position is winnable too, so the search can halve the range.
   * @param onProgress is told the share of the range that has been ruled out, counted in halvings.
   */
  *lastChance(start: Game, moves: readonly Move[], onProgress: (share: number) => void): Work<LastChance> {
    const knownUntil = (): number => Math.max(-1, ...this.wins.map((win) => sharedLength(moves, win)));
    let winnable = knownUntil();
    let lost = moves.length + 1;
    let isProved = false;
    const halvings = Math.log2(lost - winnable);
    while (lost - winnable > 1) {
      // The end comes first, since a game that can still be won needs nothing more.
      const probe = lost > moves.length ? moves.length : Math.floor((winnable + lost) / 2);
      const answer = yield* this.winFrom(after(start, moves.slice(0, probe)));
      if (Array.isArray(answer)) {
        winnable = Math.max(probe, Math.min(knownUntil(), lost - 1));
      } else {
        lost = probe;
        isProved = answer === "unwinnable";
      }
      onProgress(1 - Math.log2(lost - winnable) / halvings);
    }
    return { at: winnable < 0 ? null : winnable, isProved };
  }
}
