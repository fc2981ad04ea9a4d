import { formatLog, type Game, type Move } from "../../engine/index.js";
import { type Moment, type Review, reviewInSlices } from "../../solver/index.js";
import type { TableContext } from "../controller/context.js";
import type { Replay } from "../controller/overlays.js";
import { describeOutcome } from "../games/describe.js";
import { sentences, wordsOf } from "../help/words.js";
import type { Playthrough } from "../model/playthrough.js";
import type { Notice } from "../view/state.js";
import { describeMoment, summarise } from "./remarks.js";
import { renderTimeline } from "./timeline.js";

type Parts = Pick<TableContext, "model" | "texts" | "notices" | "overlays" | "requestRender">;

/** A review on the table. It can be walked through while it is still growing, and has a game of its own. */
export class Walkthrough implements Replay {
  game: Game;
  readonly #table: Parts;
  readonly #playthrough: Playthrough;
  readonly #search = new AbortController();
  #review: Review;
  /** The one being looked at. Without one, the summary shows. */
  #moment: Moment | undefined;
  /** Until the visitor takes a step, the game's end shows, and the next moment is the first. */
  #hasBegun = false;

  constructor(table: Parts, playthrough: Playthrough, moves: readonly Move[]) {
    this.#table = table;
    this.#playthrough = playthrough;
    this.#review = { moves, moments: [], progress: 0 };
    this.game = playthrough.gameAfter(moves);
    table.notices.say(wordsOf(table).reviewing);
    void this.#analyse();
  }

  /** The better moves, or else the wasted ones. */
  get shownMoves(): readonly Move[] {
    const moment = this.#moment;
    if (moment?.kind === "wasted") return this.#review.moves.slice(moment.at, moment.at + 1);
    return moment && "better" in moment ? moment.better.moves : [];
  }

  get notice(): Notice {
    const words = wordsOf(this.#table);
    const { moves, moments, progress } = this.#review;
    const label = this.game.moves.length === moves.length ? words.playOn : words.retryHere;
    const mayRetry = this.#hasBegun && this.game.result === "unfinished";
    const actions = mayRetry ? [{ label, run: () => this.#retry() }] : [];
    if (this.#moment) return { message: describeMoment(words, this.game, this.#moment), actions };

    const summary = summarise(words, moments);
    if (!this.#hasBegun && moments.length > 0) {
      actions.push({ label: words.walkThrough, run: () => this.#visit(moments[0]) });
    }
    if (progress === 1) return { message: summary || words.reviewClean, actions };
    if (this.#search.signal.aborted) return { message: sentences(summary, words.reviewStopped), actions };
    actions.push({ label: words.cancel, run: () => this.pause() });
    return { message: sentences(words.reviewing, summary), progress, actions };
  }

  pause(): void {
    this.#search.abort();
    this.#table.requestRender();
  }

  render(): unknown {
    const { moves, moments } = this.#review;
    const at = this.game.moves.length;
    const index = this.#moment ? moments.indexOf(this.#moment) : -1;
    const later = moments.find((moment) => !this.#hasBegun || moment.at > at);
    return renderTimeline(wordsOf(this.#table), {
      at,
      length: moves.length,
      moments,
      earlier: index < 0 ? moments.findLast((moment) => moment.at < at) : moments[index - 1],
      later: index < 0 ? later : moments[index + 1],
      seek: (count) => this.#seek(count),
      visit: (moment) => this.#visit(moment),
      close: () => this.#table.overlays.close(),
    });
  }

  async #analyse(): Promise<void> {
    const { signal } = this.#search;
    const onProgress = (review: Review): void => this.#take(review);
    try {
      this.#take(
        await reviewInSlices(this.#playthrough.gameAfter([]), this.#review.moves, { signal, onProgress }),
      );
      if (!this.#moment) this.#table.notices.say(this.notice.message);
    } catch (error) {
      if (signal.aborted) return;
      this.pause();
      throw error;
    }
  }

  /** A review that is cancelled before it has shown anything costs nothing. */
  #take(review: Review): void {
    const { model, requestRender } = this.#table;
    this.#review = review;
    const hasTold = review.moments.length > 0 || review.progress === 1;
    if (hasTold && !this.#playthrough.assisted) model.actions.markAssisted();
    requestRender();
  }

  #visit(moment: Moment): void {
    this.#show(moment.at, moment);
    this.#table.notices.say(this.notice.message);
  }

  #seek(count: number): void {
    const words = wordsOf(this.#table);
    const before = this.game;
    this.#show(
      count,
      this.#review.moments.findLast(({ at }) => at === count),
    );
    const step =
      count === before.moves.length + 1 ? describeOutcome(words, before, this.game) : words.atMove(count);
    this.#table.notices.say(sentences(step, this.#moment ? this.notice.message : ""));
  }

  #show(count: number, moment: Moment | undefined): void {
    this.game = this.#playthrough.gameAfter(this.#review.moves.slice(0, count));
    this.#moment = moment;
    this.#hasBegun = true;
    this.#table.requestRender();
  }

  /** No game is lost by it: Redo leads back along the visitor's own, and Undo past the first move to any other. */
  #retry(): void {
    const { model, overlays } = this.#table;
    const { length } = this.game.moves;
    model.actions.markAssisted();
    overlays.close();
    if (formatLog(this.#playthrough.game.moves.slice(0, length)) === this.game.log) {
      model.actions.rewind(length);
    } else {
      model.actions.restart();
      model.actions.load(this.game);
    }
  }
}
