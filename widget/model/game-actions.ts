import type { Game, Move, Reason } from "../../engine/index.js";
import type { Cause } from "./events.js";
import type { Playthrough } from "./playthrough.js";

export interface GameActionsParts {
  /** The game on the table, once it has caught up with other tables. */
  fresh(): Playthrough | null;
  save(playthrough: Playthrough): void;
  /** Saves a change of the moves, and tells of it. */
  commit(playthrough: Playthrough, cause: Cause, before: Game): void;
}

/** All that can be done to the game on the table. Each action starts from the newest copy, and is saved at once. */
export class GameActions {
  readonly #parts: GameActionsParts;

  constructor(parts: GameActionsParts) {
    this.#parts = parts;
  }

  /** Returns why a move is illegal, or null. */
  play(move: Move): Reason | null {
    let reason: Reason | null = "game-over";
    this.#change("move", (playthrough) => {
      reason = playthrough.play(move);
      return !reason;
    });
    return reason;
  }

  /** Goes back to the position after `count` moves, from where redo leads forward again. */
  rewind(count: number): boolean {
    return this.#change("undo", (playthrough) => {
      const isEarlier = count >= 0 && count < playthrough.game.moves.length;
      if (isEarlier) playthrough.rewind(count);
      return isEarlier;
    });
  }

  /** Takes back one move, or the restart before the first. */
  undo(): boolean {
    const count = this.#parts.fresh()?.game.moves.length ?? 0;
    if (count > 0) return this.rewind(count - 1);
    return this.#change("restore", (playthrough) => playthrough.undoRestart());
  }

  restart(): boolean {
    return this.#change("restart", (playthrough) => playthrough.restart());
  }

  /** Replaces the game with another of the same deal. */
  load(game: Game): boolean {
    return this.#change("load", (playthrough) => {
      playthrough.replace(game);
      return true;
    });
  }

  /** Marks the deal, for this player and for good. A win that was made before stays as it was won. */
  markAssisted(): void {
    const playthrough = this.#parts.fresh();
    if (!playthrough) return;
    playthrough.markAssisted();
    this.#parts.save(playthrough);
  }

  #change(cause: Cause, change: (playthrough: Playthrough) => boolean): boolean {
    const playthrough = this.#parts.fresh();
    if (!playthrough) return false;
    const before = playthrough.game;
    const isDone = change(playthrough);
    if (isDone) this.#parts.commit(playthrough, cause, before);
    return isDone;
  }
}
