import { type Game, MAX_MOVES, type Move } from "../../engine/index.js";
import { HINT_STEPS, SearchWith } from "../search.js";
import type { Solver, Work } from "../task.js";
import { after, keysAlong, positionKey } from "./lines.js";

/** Why there is no winning line to give: there is none, or the solver's budget ran out. */
export type NoWin = "unwinnable" | "gave-up";

/** Where a game that has no known win last had one. */
export interface LastChance {
  /** After how many of its moves; null if no win was found even from the deal. */
  at: number | null;
  /** Whether the position after that is proved lost, and not only beyond the solver. */
  isProved: boolean;
}

/** For trying a choice, so that a hint which finds several wanting is still quick. */
export const CHECK_STEPS = HINT_STEPS / 4;

/** Enough for a player who tries a few ways, and goes back to an earlier one. */
const REMEMBERED_WINS = 32;

interface Win {
  readonly moves: readonly Move[];
  /** For each position on the way, how many of the moves lead to it. */
  readonly places: Map<string, number>;
}

/** Asks the solver about positions of one deal, and remembers its answers. */
export class Prover {
  /** The newest first. */
  private wins: Win[] = [];
  /** By the game's log, since the moves that are left before the limit count too. */
  private readonly defeats = new Map<string, { verdict: NoWin; steps: number }>();

  constructor(private readonly solve: Solver) {}

  /** The rest of a remembered win that passes through the game's position, if there is one. */
  knownWin({ position, moves }: Game): Move[] | null {
    return this.winAt(positionKey(position), moves.length);
  }

  /** Remembers a line if it wins, and says whether it does. */
  adopt(game: Game, line: readonly Move[]): boolean {
    const end = game.copy();
    if (end.playAll(line) !== null || end.result !== "won") return false;
    const moves = end.moves.slice(game.moves.length);
    const places = new Map(keysAlong(game, moves).map((key, at) => [key, at]));
    this.wins = [{ moves, places }, ...this.wins.slice(0, REMEMBERED_WINS - 1)];
    return true;
  }

  *winFrom(game: Game, steps = HINT_STEPS): Work<Move[] | NoWin> {
    const known = this.knownWin(game);
    if (known) return known;
    const defeat = this.defeats.get(game.log);
    if (defeat && (defeat.verdict === "unwinnable" || defeat.steps >= steps)) return defeat.verdict;
    const solution = yield* new SearchWith(this.solve, game, { steps }).running();
    if (solution.status === "won") this.adopt(game, solution.moves);
    else this.defeats.set(game.log, { verdict: solution.status, steps });
    return solution.status === "won" ? solution.moves : solution.status;
  }

  /** Whether a win is soon found. The known win of a position that is much like this one is tried first. */
  *keepsWin(game: Game, like?: Game): Work<boolean> {
    const borrowed = like && !this.knownWin(game) && this.knownWin(like);
    return (borrowed && this.adopt(game, borrowed)) || Array.isArray(yield* this.winFrom(game, CHECK_STEPS));
  }

  /**
   * Whatever comes before a winnable position is winnable too, so the search can halve the range.
   * @param onProgress is told the share of the range that has been ruled out, counted in halvings.
   */
  *lastChance(start: Game, moves: readonly Move[], onProgress: (share: number) => void): Work<LastChance> {
    const keys = keysAlong(start, moves);
    const knownUntil = (): number => keys.findLastIndex((key, at) => this.winAt(key, at) !== null);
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

  private winAt(key: string, played: number): Move[] | null {
    for (const { moves, places } of this.wins) {
      const place = places.get(key);
      if (place !== undefined && played + moves.length - place <= MAX_MOVES) return moves.slice(place);
    }
    return null;
  }
}
