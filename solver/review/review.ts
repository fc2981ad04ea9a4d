import type { Game, GameName, Move } from "../../engine/index.js";
import { after } from "../advice/lines.js";
import { inSlices, type Slicing } from "../slices.js";
import { complete, type Work } from "../task.js";
import type { Findings, Review } from "./moments.js";
import { reviewPaeckchen } from "./paeckchen.js";
import { reviewSpider } from "./spider.js";

export interface ReviewOptions extends Slicing {
  /** Is given the review so far, whenever it has grown. */
  onProgress?(review: Review): void;
}

/** `history` is the game before each move, and after the last. */
type Reviewer = (history: readonly Game[], moves: readonly Move[], findings: Findings) => Work<void>;

const REVIEWERS: Record<GameName, Reviewer> = { spider: reviewSpider, paeckchen: reviewPaeckchen };

/**
 * Goes through a game: what was wasted, what was missed, and where it was lost.
 * @param start the deal, before any move.
 * @throws {RangeError} if a move is illegal.
 * @example review(Game.fromSeed("spider-1", 1), parseLog("d d d d d")).moments
 */
export function review(start: Game, moves: readonly Move[]): Review {
  return complete(reviewing(start, moves)).result;
}

/** Like {@link review}, with the same answer, but shares the thread and reports as it goes. */
export function reviewInSlices(
  start: Game,
  moves: readonly Move[],
  options: ReviewOptions = {},
): Promise<Review> {
  return inSlices(reviewing(start.copy(), moves.slice(), options.onProgress), options);
}

function* reviewing(start: Game, log: readonly Move[], onProgress?: (review: Review) => void): Work<Review> {
  if (start.moves.length > 0) throw new RangeError("A review starts from a deal with no move played.");
  const history = [start];
  for (const move of log) {
    history.push(after(history[history.length - 1], [move]));
    yield 1;
  }
  const { moves } = history[log.length];
  let soFar: Review = { moves, moments: [], progress: 0 };
  const update = (change: Partial<Review>): void => {
    soFar = { ...soFar, ...change };
    onProgress?.(soFar);
  };
  yield* REVIEWERS[start.rules.game](history, moves, {
    add: (moment) => update({ moments: [...soFar.moments, moment].sort((a, b) => a.at - b.at) }),
    advanceTo: (progress) => update({ progress }),
  });
  return { ...soFar, progress: 1 };
}
