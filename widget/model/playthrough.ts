import type { DealSummary } from "../../client/index.js";
import { formatLog, formatMove, Game, type Move, type Reason } from "../../engine/index.js";
import { asLine, gameAfter, type Line, othersOf, readMoves, type Save, saveKey } from "../device/saves.js";
import type { Store } from "../device/store.js";
import { Stopwatch } from "./stopwatch.js";

/** One player's go at one deal: the game, its history, and its save. A change replaces `game`, and never alters it. */
export class Playthrough {
  game: Game;
  /** What redo would play, next move first. */
  future: Move[] = [];
  /** Once true, it stays true for this deal. */
  assisted = false;
  /** What Undo brings back after a restart. */
  restarted?: Line;
  /** Copies of this game that were played apart from it. */
  others: Line[] = [];
  readonly stopwatch: Stopwatch;
  readonly #store: Store;
  readonly #key: string;
  #wonUnaided?: string;
  /** The save as it was last read or written. */
  #known: string | null = null;

  constructor(
    public deal: DealSummary,
    readonly owner: string,
    store: Store,
  ) {
    this.#store = store;
    this.#key = saveKey(deal, owner);
    this.stopwatch = new Stopwatch(store.clock);
    this.game = this.gameAfter([]);
    this.catchUp();
  }

  /** Whether the player has done anything that could be lost. */
  get isBegun(): boolean {
    return this.game.moves.length + this.future.length > 0;
  }

  /** Whether the game as it stands has had help. A win stays as it was won, whatever is looked at afterwards. */
  get isAided(): boolean {
    return this.assisted && this.game.log !== this.#wonUnaided;
  }

  /** Whether the game will still be there after a reload. */
  get isKept(): boolean {
    return this.#store.storage.isDurable(this.#key);
  }

  /** A game of this deal, apart from the visitor's, after some legal moves. */
  gameAfter(moves: readonly Move[]): Game {
    return gameAfter(this.deal, moves) ?? Game.fromSeed(this.deal.variant, this.deal.seed);
  }

  /** Takes up what another table has saved since. A save that has vanished takes nothing off the table. */
  catchUp(): void {
    const text = this.#store.storage.get(this.#key);
    if (text === null || text === this.#known) return;
    this.#known = text;
    const save = this.#store.read<Save>(this.#key);
    this.assisted ||= save.assisted === true;
    this.#wonUnaided = save.wonUnaided as string | undefined;
    this.restarted = save.restarted ? asLine(save.restarted) : undefined;
    this.others = othersOf(save);
    this.#takeUp(asLine(save));
  }

  /** Plays a move. What was undone stays redoable for as long as the moves follow it. */
  play(move: Move): Reason | null {
    const judged = this.game.judge(move);
    if (typeof judged === "string") return judged;
    const [next, ...later] = this.future;
    this.future = next && formatMove(next) === formatMove(judged) ? later : [];
    this.game = this.game.copy();
    return this.game.play(judged);
  }

  /** Undoes all moves after the first `count`. */
  rewind(count: number): void {
    const { moves } = this.game;
    this.future = [...moves.slice(count), ...this.future];
    this.game = this.gameAfter(moves.slice(0, count));
  }

  /** Returns false if there was nothing to start over. */
  restart(): boolean {
    const hasMoves = this.game.moves.length > 0;
    if (hasMoves) this.restarted = this.#line;
    this.rewind(0);
    this.stopwatch.elapsed = 0;
    return hasMoves;
  }

  undoRestart(): boolean {
    if (!this.restarted) return false;
    this.#takeUp(this.restarted);
    this.restarted = undefined;
    return true;
  }

  markAssisted(): void {
    if (!this.assisted && this.game.result === "won") this.#wonUnaided = this.game.log;
    this.assisted = true;
  }

  replace(game: Game): void {
    this.game = game;
    this.future = [];
  }

  save(): void {
    const { assisted, deal, restarted, others, game } = this;
    const save = {
      ...this.#line,
      assisted,
      deal,
      result: game.result,
      restarted,
      wonUnaided: this.#wonUnaided,
    };
    this.#store.write<Save>(this.#key, others.length > 0 ? { ...save, others } : save);
    // Usually this reads back what was written, but the storage may have merged it with a newer save.
    this.catchUp();
  }

  get #line(): Line {
    const elapsed = Math.round(this.stopwatch.elapsed);
    return { moves: this.game.log, future: formatLog(this.future), elapsed };
  }

  #takeUp({ moves, future, elapsed }: Line): void {
    const isSame = moves === this.game.log;
    if (!isSame) this.game = this.gameAfter(readMoves(moves));
    const isSound = moves === this.game.log;
    this.future = isSound ? readMoves(future) : [];
    this.stopwatch.elapsed = Math.max(isSound ? elapsed : 0, isSame ? this.stopwatch.elapsed : 0);
  }
}
