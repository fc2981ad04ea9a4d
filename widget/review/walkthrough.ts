import { formatLog, type Game, type Move } from "../../engine/index.js";
import { reviewing } from "../../solver/review/review.js";
import { inSlices } from "../../solver/slices.js";
import type { Charge } from "../controller/context.js";
import type { Replay } from "../controller/overlays.js";
import { describeOutcome } from "../games/index.js";
import { showPlan } from "../help/plan.js";
import { describeReasons, type HelpContext, sentences, wordsOf } from "../help/words.js";
import type { Playthrough } from "../model/playthrough.js";
import type { Action, Notice } from "../view/state.js";
import {
  type Contrast,
  contrastOf,
  describeEnding,
  describeMoment,
  type Moment,
  type Review,
  summarise,
} from "./remarks.js";
import { renderTimeline } from "./timeline.js";

/** The moment being looked at. Stepping shows what came of it, and leaves it chosen. */
interface Chosen extends Contrast {
  moment: Moment;
  /** As it stood at the moment, which is where a retry starts. */
  game: Game;
}

/** A review on the table. It can be walked through while it is still growing, and has a game of its own. */
export class Walkthrough implements Replay {
  game: Game;
  readonly #context: HelpContext;
  readonly #playthrough: Playthrough;
  readonly #charge: Charge;
  readonly #search = new AbortController();
  /** By how many moves a win missed the target. */
  readonly #extra: number;
  #review: Review;
  /** Without one, the summary shows. */
  #chosen: Chosen | undefined;
  /** How the game ended, if that was found while a moment hid the summary, and has not been looked at since. */
  #news: Moment | undefined;
  /** Until the visitor takes a step, the game's end shows, and the next moment is the first. */
  #hasBegun = false;

  /** @param charge is called once the review tells something. */
  constructor(context: HelpContext, playthrough: Playthrough, moves: readonly Move[], charge: Charge) {
    this.#context = context;
    this.#playthrough = playthrough;
    this.#charge = charge;
    this.#review = { moves, moments: [], progress: 0 };
    this.game = playthrough.gameAfter(moves);
    const { target } = playthrough.deal;
    this.#extra = target && this.game.result === "won" ? Math.max(moves.length - target, 0) : 0;
    context.table.notices.say(wordsOf(context).reviewing);
    void this.#analyse();
  }

  get shownMoves(): readonly Move[] {
    return this.#marked?.better ?? [];
  }

  get playedMove(): Move | null {
    return this.#marked?.played ?? null;
  }

  /** The marks belong to the moment's own position. */
  get #marked(): Chosen | undefined {
    return this.#chosen?.moment.at === this.game.moves.length ? this.#chosen : undefined;
  }

  get notice(): Notice {
    const words = wordsOf(this.#context);
    const { moments, progress } = this.#review;
    const isStopped = progress < 1 && this.#search.signal.aborted;
    const isSearching = progress < 1 && !isStopped;
    const actions = this.#retryActions();
    if (this.#chosen) {
      const { game, moment } = this.#chosen;
      const message = sentences(
        describeMoment(this.#context, game, moment, this.#chosen),
        this.#news ? describeEnding(words, this.#news) : isSearching && words.stillSearching,
      );
      return { message, actions, progress: isSearching ? progress : undefined };
    }

    const summary = summarise(words, this.#review, this.#extra);
    if (!this.#hasBegun && moments.length > 0) {
      actions.push({ label: words.walkThrough, run: () => this.#visit(moments[0]) });
    }
    if (isStopped) return { message: sentences(summary, words.reviewStopped), actions };
    if (!isSearching) return { message: summary || words.reviewClean, actions };
    actions.push({ label: words.cancel, run: () => this.pause() });
    return {
      message: summary ? sentences(summary, words.stillSearching) : words.reviewing,
      progress,
      actions,
    };
  }

  pause(): void {
    this.#search.abort();
    this.#context.table.requestRender();
  }

  render(): unknown {
    const { moves, moments } = this.#review;
    const at = this.game.moves.length;
    const index = this.#chosen ? moments.indexOf(this.#chosen.moment) : -1;
    const later = moments.find((moment) => !this.#hasBegun || moment.at > at);
    return renderTimeline(wordsOf(this.#context), {
      at,
      length: moves.length,
      moments,
      earlier: index < 0 ? moments.findLast((moment) => moment.at < at) : moments[index - 1],
      later: index < 0 ? later : moments[index + 1],
      seek: (count) => this.#goTo(count, this.#momentAt(count)),
      step: (by) => this.#goTo(at + by, this.#chosen?.moment ?? this.#momentAt(at + by)),
      visit: (moment) => this.#visit(moment),
      close: () => this.#context.table.overlays.close(),
    });
  }

  async #analyse(): Promise<void> {
    const { table, help } = this.#context;
    const { signal } = this.#search;
    const deal = this.#playthrough.gameAfter([]);
    try {
      const work = reviewing(help.solver, deal, this.#review.moves, (soFar) => this.#take(soFar));
      this.#take(await inSlices(work, { signal }));
      const words = wordsOf(this.#context);
      table.notices.say(summarise(words, this.#review, this.#extra) || words.reviewClean);
    } catch (error) {
      if (signal.aborted) return;
      this.pause();
      throw error;
    }
  }

  /** A review costs nothing until it has found something about the play. */
  #take(review: Review): void {
    const known = new Set(this.#review.moments);
    const found = review.moments.filter((moment) => !known.has(moment));
    this.#review = review;
    if (!this.#playthrough.assisted && found.some(({ kind }) => kind !== "never-winnable")) this.#charge();
    if (this.#chosen) this.#news ??= found.find((moment) => describeEnding(wordsOf(this.#context), moment));
    this.#context.table.requestRender();
  }

  /** Of several, the one about the game's end matters most. */
  #momentAt(count: number): Moment | undefined {
    const here = this.#review.moments.filter(({ at }) => at === count);
    return here.find(({ kind }) => kind === "lost") ?? here.at(-1);
  }

  #visit(moment: Moment): void {
    this.#show(moment.at, moment);
    this.#context.table.notices.say(this.notice.message);
  }

  #goTo(count: number, moment: Moment | undefined): void {
    const words = wordsOf(this.#context);
    const before = this.game;
    this.#show(count, moment);
    const step =
      count === before.moves.length + 1 ? describeOutcome(words, before, this.game) : words.atMove(count);
    this.#context.table.notices.say(sentences(step, this.#marked !== undefined && this.notice.message));
  }

  #show(count: number, moment: Moment | undefined): void {
    const { moves } = this.#review;
    const gameAt = (at: number): Game => this.#playthrough.gameAfter(moves.slice(0, at));
    this.game = gameAt(count);
    this.#chosen = moment && { moment, game: gameAt(moment.at), ...contrastOf(moment, moves) };
    if (!moment || moment === this.#news) this.#news = undefined;
    this.#hasBegun = true;
    this.#context.table.requestRender();
  }

  #retryActions(): Action[] {
    const words = wordsOf(this.#context);
    const start = this.#chosen?.game ?? this.game;
    if (!this.#hasBegun || start.result !== "unfinished" || this.#chosen?.moment.kind === "never-winnable")
      return [];
    const { length } = start.moves;
    const here = length === this.#review.moves.length ? words.playOn : words.retryHere;
    const label = length === this.game.moves.length ? here : words.retryMove(length + 1);
    return [{ label, run: () => this.#retry(start) }];
  }

  /** No game is lost by it, since Undo and Redo lead back to every one. The advice stays on the table. */
  #retry(start: Game): void {
    const context = this.#context;
    const isOwn = formatLog(this.#playthrough.game.moves.slice(0, start.moves.length)) === start.log;
    if (!isOwn) this.#charge();
    context.table.moves.retryFrom(start);
    const { moment, better = [] } = this.#chosen ?? {};
    if (!moment || better.length === 0 || this.#playthrough.game.log !== start.log) return;
    showPlan(context, {
      moves: better,
      played: 0,
      heading: (words) => words.better,
      why: (_, game) => ("better" in moment ? describeReasons(context, game, moment.better) : ""),
    });
  }
}
