import { formatMove, type Game, type Move } from "../../engine/index.js";
import { solveInSlices } from "../../solver/index.js";
import type { Playthrough } from "../model/playthrough.js";

/** The moves that win from a position, or why there are none to give. */
export type Outlook = Move[] | "unwinnable" | "gave-up";

/** Asks the solver about one game, and remembers the last win found, so that hints follow one line. */
export class Adviser {
  /** From the deal to the win. */
  private line: Move[] = [];

  constructor(private readonly playthrough: Playthrough) {}

  async outlook(game: Game, signal: AbortSignal): Promise<Outlook> {
    const played = game.moves.slice();
    if (game.result === "lost") return "unwinnable";
    if (this.line.length === 0 || this.movesInLine(game) < played.length) {
      const solution = await solveInSlices(game.copy(), { signal });
      if (solution.status !== "won") return solution.status;
      this.line = [...played, ...solution.moves];
    }
    return this.line.slice(played.length);
  }

  /**
   * After how many of the game's moves a win was last found; null if never. The game as it stands must have none.
   * Whatever comes before a winnable position is winnable too, so the search can halve the range.
   */
  async lastChance(signal: AbortSignal): Promise<number | null> {
    const { game } = this.playthrough;
    let winnable = this.line.length > 0 ? this.movesInLine(game) : -1;
    let lost = game.moves.length;
    while (lost - winnable > 1) {
      const middle = Math.floor((winnable + lost) / 2);
      const outlook = await this.outlook(this.playthrough.gameAfter(game.moves.slice(0, middle)), signal);
      if (Array.isArray(outlook)) winnable = middle;
      else lost = middle;
    }
    return winnable < 0 ? null : winnable;
  }

  /** How many of a game's first moves are those of the remembered line. */
  private movesInLine({ moves }: Game): number {
    const parting = moves.findIndex(
      (move, i) => !this.line[i] || formatMove(move) !== formatMove(this.line[i]),
    );
    return parting < 0 ? moves.length : parting;
  }
}
