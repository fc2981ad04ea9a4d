import type { DealSummary } from "../../client/index.js";
import { formatLog, Game, type Move } from "../../engine/index.js";
import { attemptsOf, gameAfter, type Line, readMoves, type Save, saveKey } from "../device/saves.js";
import { asBest, type Best, better, worthOf } from "../device/stars.js";
import { parseRecord, type Store } from "../device/store.js";
import type { Cause } from "./events.js";
import { Stopwatch } from "./stopwatch.js";

const NEW_LINE: Line = { moves: "", future: "", elapsed: 0, joined: [] };

/**
 * One player's dealings with one deal: the game, its history, and its save. A change replaces `game`, and never alters
 * it. The history is one line, in which a restart is a step like any other. Each change returns what it was, or
 * null if there was nothing to do.
 */
export class Playthrough {
  game: Game;
  /** The undone moves of this attempt, next one first. */
  future: Move[] = [];
  /** Once true, it stays true for this deal. */
  assisted = false;
  /** Copies of this game that were played apart from it. */
  others: Line[] = [];
  readonly stopwatch: Stopwatch;
  readonly #store: Store;
  readonly #key: string;
  #joined = new Set<number>();
  #earlier: Line[] = [];
  #later: Line[] = [];
  #best: Best | null = null;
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
    this.read();
  }

  get canUndo(): boolean {
    return this.game.moves.length + this.#earlier.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length + this.#later.length > 0;
  }

  /** Whether the player has done anything that could be lost. */
  get isBegun(): boolean {
    return this.canUndo || this.canRedo;
  }

  /** In any attempt. */
  get hasWon(): boolean {
    return this.#best !== null;
  }

  /** Whether the game as it stands has had help. A win stays as it was won, whatever is looked at afterwards. */
  get isAided(): boolean {
    return this.assisted && this.game.log !== this.#wonUnaided;
  }

  /** Whether the game will still be there after a reload. */
  get isKept(): boolean {
    return this.#store.storage.isDurable(this.#key);
  }

  /** How many moves the last step made: one, and those that followed by themselves. */
  get lastStep(): number {
    const { length } = this.game.moves;
    let start = length - 1;
    while (start > 0 && this.#isJoined(start)) start--;
    return length - start;
  }

  /** How many moves the next undone step makes. */
  get nextStep(): number {
    let count = 1;
    while (count < this.future.length && this.#isJoined(this.game.moves.length + count)) count++;
    return count;
  }

  /** A game of this deal, apart from the visitor's, after some legal moves. */
  gameAfter(moves: readonly Move[]): Game {
    return gameAfter(this.deal, moves) ?? Game.fromSeed(this.deal.variant, this.deal.seed);
  }

  /** Plays legal moves as one step. What lay ahead stays only if they follow it. */
  play(moves: readonly Move[]): Cause | null {
    const start = this.game.moves.length;
    const isFirst = start + this.future.length === 0;
    const next = this.game.copy();
    if (next.playAll(moves)) return null;
    const isAsBefore = formatLog(next.moves.slice(start)) === formatLog(this.future.slice(0, moves.length));
    if (isAsBefore) this.future = this.future.slice(moves.length);
    else this.#dropAhead(start);
    this.game = next;
    for (let place = start + 1; place < next.moves.length; place++) this.#joined.add(place);
    return isFirst ? "start" : "move";
  }

  /** Takes back some moves, or at the start of an attempt its restart. */
  undo(count: number): Cause | null {
    const { moves } = this.game;
    if (!this.canUndo) return null;
    if (moves.length === 0) {
      this.#later.unshift(this.#turnTo(this.#earlier.pop()));
      return "restore";
    }
    this.future = [...moves.slice(-count), ...this.future];
    this.game = this.gameAfter(moves.slice(0, -count));
    return "undo";
  }

  /** Makes some undone moves again, or after the last of an attempt its restart. */
  redo(count: number): Cause | null {
    if (!this.canRedo) return null;
    if (this.future.length > 0) return this.play(this.future.slice(0, count));
    this.#earlier.push(this.#turnTo(this.#later.shift()));
    return "restart";
  }

  restart(): Cause | null {
    const { length } = this.game.moves;
    if (length === 0) return null;
    this.#dropAhead(length);
    this.#earlier.push(this.#turnTo());
    return "restart";
  }

  /** Puts another game of this deal in place of the present attempt. */
  replace(game: Game): Cause {
    this.#dropAhead(0);
    this.game = game;
    return "load";
  }

  /** Goes on with the next of the other copies, and keeps the present one in its place. */
  switchCopy(): Cause | null {
    if (this.others.length === 0) return null;
    this.others.push(this.#turnTo(this.others.shift()));
    return "restore";
  }

  /** Takes up what another table has saved since. A save that has vanished takes nothing off the table. */
  read(): void {
    const text = this.#store.storage.get(this.#key);
    if (text === null || text === this.#known) return;
    this.#known = text;
    const save = parseRecord<Save>(text);
    const { earlier, present, later, others } = attemptsOf(save);
    [this.#earlier, this.#later, this.others] = [earlier, later, others];
    this.assisted ||= save.assisted === true;
    this.#wonUnaided = save.wonUnaided as string | undefined;
    this.#best = better(this.#best, asBest(save.best));
    const running = present.moves === this.game.log ? this.stopwatch.elapsed : 0;
    this.#takeUp({ ...present, elapsed: Math.max(present.elapsed, running) });
    this.#noteWin(save.savedAt ?? 0);
  }

  /** @param table The id of the table that saves it. */
  save(table: string): void {
    this.#noteWin(this.#store.clock.now());
    const { assisted, deal, others, game } = this;
    this.#store.write<Save>(this.#key, {
      ...this.#line,
      assisted,
      deal,
      table,
      result: game.result,
      wonUnaided: this.#wonUnaided,
      best: this.#best ?? undefined,
      earlier: this.#earlier,
      later: this.#later,
      others,
    });
    // Usually this reads back what was written, but the storage may have merged it with a newer save.
    this.read();
  }

  get #line(): Line {
    const elapsed = Math.round(this.stopwatch.elapsed);
    return { moves: this.game.log, future: formatLog(this.future), elapsed, joined: [...this.#joined] };
  }

  /** A string of redeals is one step, whoever played it. */
  #isJoined(place: number): boolean {
    const pair = [...this.game.moves, ...this.future].slice(place - 1, place + 1);
    return this.#joined.has(place) || pair.every(({ kind }) => kind === "redeal");
  }

  #dropAhead(from: number): void {
    this.future = [];
    this.#later = [];
    for (const place of this.#joined) if (place >= from) this.#joined.delete(place);
  }

  #noteWin(time: number): void {
    const { game, deal, isAided } = this;
    if (game.result !== "won") return;
    if (!isAided) this.#wonUnaided = game.log;
    this.#best = better(this.#best, worthOf(deal, game.moves.length, isAided, time));
  }

  /** Goes to another attempt, and returns the one that it leaves. */
  #turnTo(line = NEW_LINE): Line {
    const left = this.#line;
    this.#takeUp(line);
    return left;
  }

  #takeUp({ moves, future, elapsed, joined }: Line): void {
    if (moves !== this.game.log) this.game = this.gameAfter(readMoves(moves));
    const isSound = moves === this.game.log;
    this.future = isSound ? readMoves(future) : [];
    this.#joined = new Set(isSound ? joined : []);
    this.stopwatch.elapsed = isSound ? elapsed : 0;
  }
}
