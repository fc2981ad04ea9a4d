import type { DealSummary } from "../../client/index.js";
import { formatLog, formatMove, Game, type Move, parseLog, type Reason } from "../../engine/index.js";
import { Clock } from "./clock.js";
import type { Store } from "./store.js";

interface Save {
  moves: string;
  /** The undone moves, next one first. */
  future: string;
  assisted: boolean;
  elapsed: number;
}

/** A visitor's go at one deal: the game, its history, and its save. */
export class Session {
  game: Game;
  /** What redo would play, next move first. */
  future: Move[] = [];
  /** Once true, it stays true for this deal. */
  assisted = false;
  clock = new Clock();
  private readonly key: string;

  /** Takes up the deal's save, if there is a sound one. */
  constructor(
    public deal: DealSummary,
    private readonly store: Store,
  ) {
    this.key = `game:${deal.variant}:${deal.seed}`;
    this.game = this.gameAfter([]);
    const { moves, future, assisted, elapsed } = store.read<Save>(this.key);
    this.assisted = assisted === true;
    if (this.load(readMoves(moves)) === null) {
      this.future = readMoves(future);
      this.clock = new Clock(typeof elapsed === "number" && elapsed > 0 ? elapsed : 0);
    }
  }

  /** A game of this deal, apart from the visitor's, after some legal moves. */
  gameAfter(moves: readonly Move[]): Game {
    const game = Game.fromSeed(this.deal.variant, this.deal.seed);
    game.playAll(moves);
    return game;
  }

  /** Plays a move. What was undone stays redoable for as long as the moves follow it. */
  play(move: Move): Reason | null {
    const judged = this.game.judge(move);
    if (typeof judged === "string") return judged;
    const [next, ...later] = this.future;
    this.future = next && formatMove(next) === formatMove(judged) ? later : [];
    return this.game.play(judged);
  }

  /** Undoes all moves after the first `count`. */
  rewind(count: number): void {
    const { moves } = this.game;
    this.future = [...moves.slice(count), ...this.future];
    this.game = this.gameAfter(moves.slice(0, count));
  }

  /** Replaces the game. If a move is illegal, it changes nothing and says which (from 1) and why. */
  load(moves: readonly Move[]): { position: number; reason: Reason } | null {
    const game = this.gameAfter([]);
    const reason = game.playAll(moves);
    if (reason) return { position: game.moves.length + 1, reason };
    this.game = game;
    this.future = [];
    return null;
  }

  save(): void {
    // Another tab may have taken a hint on this deal.
    this.assisted ||= this.store.read<Save>(this.key).assisted === true;
    this.store.write(this.key, {
      moves: this.game.log,
      future: formatLog(this.future),
      assisted: this.assisted,
      elapsed: Math.round(this.clock.elapsed),
    } satisfies Save);
  }

  /** Saves the time, unless another tab has played on since: its moves matter more. */
  saveTime(): void {
    if (this.store.read<Save>(this.key).moves === this.game.log) this.save();
  }
}

function readMoves(log: unknown): Move[] {
  try {
    return parseLog(String(log));
  } catch {
    return [];
  }
}
