import type { Game, Move } from "../../engine/index.js";
import type { Notice } from "../view/state.js";

/** Covers the table. */
export interface Panel {
  /** It closes when the game on the table gives way to another. */
  isAboutGame?: boolean;
  /** Called when it opens and after each change of the model or the attributes, to ask for what it now needs. */
  update?(): void;
  render(): unknown;
}

/** Takes over the cards and the toolbar, and leaves the visitor's game as it is. */
export interface Replay {
  game: Game;
  /** Legal moves to point out. */
  shownMoves?: readonly Move[];
  /** The move that was played here, to be set against those. */
  playedMove?: Move | null;
  /** Shows in place of the table's own, and is not spoken. */
  notice?: Notice | null;
  render(): unknown;
  pause(): void;
}

/** What lies over the game, or works on it in the background. */
export class Overlays {
  panel: Panel | null = null;
  replay: Replay | null = null;
  /** Called once, after the next change that the visitor makes to the game. */
  afterPlay: (() => void) | null = null;
  readonly #onChange: () => void;
  #task = new AbortController();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** That of the slow work which is going on. */
  get signal(): AbortSignal {
    return this.#task.signal;
  }

  /** Closes what was open, and opens a panel, a replay, or neither. */
  open({ panel, replay }: { panel?: Panel | null; replay?: Replay } = {}): void {
    this.replay?.pause();
    this.panel = panel ?? null;
    this.replay = replay ?? null;
    panel?.update?.();
    this.#onChange();
  }

  close(): void {
    this.open();
  }

  /** Cancels the slow work so far, and gives a signal for the next. Escape and any change to the game cancel it too. */
  newTask(): AbortSignal {
    this.#task.abort();
    this.#task = new AbortController();
    return this.#task.signal;
  }
}
