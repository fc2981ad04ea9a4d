// What the host hears of a game.
import { formatMove, type Game } from "../../engine/index.js";
import { starsOf } from "../../engine/stars.js";
import type { Dispatch, MoveDetail } from "../events.js";
import type { Played } from "../model/events.js";
import type { Playthrough } from "../model/playthrough.js";

export function detailOf({ deal, stopwatch, isAided: assisted }: Playthrough, game: Game): MoveDetail {
  const { variant, seed, date, number, target } = deal;
  const last = game.moves.at(-1);
  const moveCount = game.moves.length;
  return {
    move: last ? formatMove(last) : null,
    moves: game.log,
    moveCount,
    score: game.score,
    variant,
    seed,
    date,
    number,
    seconds: Math.floor(stopwatch.elapsed / 1000),
    assisted,
    ...(game.result === "won" && { stars: starsOf({ assisted, moveCount, target }) }),
  };
}

/** Each move of a step has its own event. The details are made first, since a listener may change the game. */
export function tellHost(
  dispatch: Dispatch,
  playthrough: Playthrough,
  { cause, before, after }: Played,
): void {
  const last = detailOf(playthrough, after);
  const isMoving = cause === "start" || cause === "move";
  if (isMoving) {
    const game = before.copy();
    const details = after.moves.slice(before.moves.length).map((move) => {
      game.play(move);
      return detailOf(playthrough, game);
    });
    if (cause === "start") dispatch("solitaire-start", details[0]);
    for (const detail of details) {
      dispatch("solitaire-move", detail);
      dispatch("solitaire-change", detail);
    }
  } else dispatch("solitaire-change", last);
  // A game that ended elsewhere or earlier has had its event, and a host may give a prize for each.
  if (after.result === "unfinished" || !(isMoving || cause === "load")) return;
  dispatch(after.result === "won" ? "solitaire-win" : "solitaire-lose", last);
}
