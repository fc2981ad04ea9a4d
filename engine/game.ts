import { MAX_MOVES, type Move } from "./move.js";
import { formatLog } from "./notation.js";
import { copyPosition, type Position } from "./position.js";
import type { Reason } from "./reasons.js";
import type { Loss, Rules } from "./rules.js";
import { deckOf, parseVariant, RULES, type Variant } from "./variants.js";

export type Result = "won" | "lost" | "unfinished";

/**
 * A position and the legal moves that led to it.
 * @example
 * const game = Game.fromSeed("spider-2", 1);
 * game.play(game.legalMoves()[0]);
 * game.log; // a canonical log of one move
 */
export class Game {
  readonly variant: Variant;
  readonly rules: Rules;
  /** Changes in place with each move; keep a {@link Game.copy} to hold on to one. */
  readonly position: Position;
  private played: Move[] = [];
  private ending: "won" | Loss | null;

  /** Starts from a position, which the game then owns. */
  constructor(variant: Variant, position: Position) {
    this.variant = variant;
    this.rules = RULES[variant];
    this.position = position;
    this.ending = this.rules.ending(position);
  }

  static fromSeed(variant: Variant, seed: number): Game {
    const known = parseVariant(variant);
    return new Game(known, RULES[known].open(deckOf(known, seed)));
  }

  /** The moves so far, each in its canonical form. */
  get moves(): readonly Move[] {
    return this.played;
  }

  /** The canonical log. */
  get log(): string {
    return formatLog(this.played);
  }

  get result(): Result {
    if (this.ending === null) return "unfinished";
    return this.ending === "won" ? "won" : "lost";
  }

  /** Why the game is lost; null if it is not. */
  get loss(): Loss | null {
    return this.ending === "won" ? null : this.ending;
  }

  /** Null in a game that keeps no score. */
  get score(): number | null {
    return this.rules.score(this.position, this.played.length);
  }

  legalMoves(): Move[] {
    return this.halt() ? [] : this.rules.legalMoves(this.position);
  }

  /** The move in its canonical form if it is legal now, or else why it is not. */
  judge(move: Move): Move | Reason {
    return this.halt() ?? this.rules.judge(this.position, move);
  }

  /** Plays a move and returns null, or leaves the game as it is and returns the reason. */
  play(move: Move): Reason | null {
    const judged = this.judge(move);
    if (typeof judged === "string") return judged;
    this.rules.apply(this.position, judged);
    this.played.push(judged);
    this.ending = this.rules.ending(this.position);
    return null;
  }

  /** Plays moves up to the first illegal one, and returns its reason; null if all were played. */
  playAll(moves: readonly Move[]): Reason | null {
    for (let i = 0; i < moves.length; i++) {
      const reason = this.play(moves[i]);
      if (reason) return reason;
    }
    return null;
  }

  copy(): Game {
    const copy = new Game(this.variant, copyPosition(this.position));
    copy.played = this.played.slice();
    return copy;
  }

  private halt(): Reason | null {
    if (this.ending !== null) return "game-over";
    return this.played.length < MAX_MOVES ? null : "log-full";
  }
}
