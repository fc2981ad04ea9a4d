import { Game } from "../../engine/index.js";
import type { SolvedDeal } from "../game-solver.js";
import { complete } from "../task.js";
import { plan } from "./coach/planner.js";
import { type KlondikeSight, klondikeSight } from "./coach/sight.js";
import { STYLES } from "./coach/styles.js";

/** The coach plays at least this many games of a deal, and goes on to the most while it has won none. */
const LEAST_GAMES = 3;
const MOST_GAMES = 5;

/** The quick coach's shortest win, its good day. Null if it never wins. */
export function target({ variant, seed, par }: SolvedDeal): number | null {
  const lengths = winLengths(Game.fromSeed(variant, seed));
  return lengths.length === 0 ? null : Math.max(Math.min(...lengths), par);
}

/**
 * After a loss the coach takes every move back, and remembers the cards that it turned up. After a win it forgets
 * them, so that each win is that of someone new to the deal.
 */
export function winLengths(start: Game): number[] {
  const lengths: number[] = [];
  let neverTurned = start.position.faceDown;
  for (let games = 0; games < (lengths.length > 0 ? LEAST_GAMES : MOST_GAMES); games++) {
    const game = start.copy();
    while (game.result === "unfinished") {
      const next = complete(plan(remembering(game, neverTurned), STYLES.quick, games)).result;
      if (next === null || game.playAll(next.moves) === "log-full") break;
    }
    if (game.result === "won") {
      lengths.push(game.moves.length);
      neverTurned = start.position.faceDown;
    } else {
      neverTurned = neverTurned.map((count, column) => Math.min(count, game.position.faceDown[column]));
    }
  }
  return lengths;
}

/** The sight of a game, and of all face-down cards but the lowest so many of each column. */
function remembering(game: Game, neverTurned: readonly number[]): KlondikeSight {
  const sight = klondikeSight(game);
  for (const [column, pile] of game.position.piles.entries()) {
    for (let row = neverTurned[column]; row < game.position.faceDown[column]; row++) {
      sight.position.piles[column][row] = pile[row];
    }
  }
  return sight;
}
