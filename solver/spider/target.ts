import { type Card, faceOf, Game, splitMix32 } from "../../engine/index.js";
import type { SolvedDeal } from "../game-solver.js";
import { complete } from "../task.js";
import { UNSEEN } from "./coach/columns.js";
import type { Breadth } from "./coach/explorer.js";
import { Planner } from "./coach/planner.js";
import { type SpiderVariant, spiderSight } from "./coach/sight.js";
import { plainTraining } from "./coach/trainings.js";

/** The coach plays at least this many games of a deal, and goes on to the most while it has won none. */
const LEAST_GAMES = 6;
const MOST_GAMES = 12;
/** After this many losses it looks much further. */
const NARROW_GAMES = 8;
const WIDE: Breadth = { width: 96, turns: 2, deals: 12, patience: 6 };
/** Narrow searches, which are quick, and about as far as a person looks. */
const BREADTHS: Record<SpiderVariant, Breadth> = {
  "spider-1": { width: 6, turns: 1, deals: 4, patience: 3 },
  "spider-2": { width: 8, turns: 1, deals: 4, patience: 3 },
  "spider-4": { width: 16, turns: 1, deals: 6, patience: 4 },
};
/** Someone who plays for a target, and may take moves back, minds each move more than the coach otherwise does. */
const DISCOUNT = 0.994;
/** So that its games differ, the coach tosses a coin between two plans whose outlooks are this close. */
const CLOSE = 0.02;

/** Target over par where the coach finds no win. Most of its wins are shorter than that. */
const STAND_IN = 1.6;

/** The moves that good play takes on a winnable deal: the coach's shortest win, its good day. */
export function target({ variant, seed, par }: SolvedDeal): number {
  const lengths = winLengths(variant as SpiderVariant, seed);
  return lengths.length === 0 ? Math.round(par * STAND_IN) : Math.max(Math.min(...lengths), par);
}

/**
 * After a loss the coach takes every move back, and remembers the cards that it turned up. After a win it forgets
 * them, so that each win is that of someone new to the deal.
 */
export function winLengths(variant: SpiderVariant, seed: number): number[] {
  // The leanings buy safety with moves, which is of no use to someone who may undo.
  const planner = new Planner({ ...plainTraining(), discount: DISCOUNT });
  const random = splitMix32(seed);
  const start = Game.fromSeed(variant, seed);
  const blank = (): Card[][] => start.position.faceDown.map((count) => Array(count).fill(UNSEEN));
  const lengths: number[] = [];
  let memory = blank();
  for (let games = 0; games < (lengths.length > 0 ? LEAST_GAMES : MOST_GAMES); games++) {
    const game = start.copy();
    const breadth = games < NARROW_GAMES ? BREADTHS[variant] : WIDE;
    while (game.result === "unfinished") {
      const [best, second] = complete(
        planner.shortlist(spiderSight(variant, game.position), memory, breadth, 2),
      ).result;
      if (best === undefined) break;
      const isClose =
        second?.outlook > best.outlook * (1 - CLOSE) && second.moves.length <= best.moves.length;
      if (game.playAll((isClose && random() % 2 === 0 ? second : best).moves) === "log-full") break;
    }
    if (game.result === "won") lengths.push(game.moves.length);
    memory = game.result === "won" ? blank() : remember(memory, start, game);
  }
  return lengths;
}

/** Adds the cards that were turned up between the start of a game and its end. */
function remember(memory: Card[][], start: Game, end: Game): Card[][] {
  return memory.map((cards, column) =>
    cards.map((card, row) =>
      row < end.position.faceDown[column] ? card : faceOf(start.position.piles[column][row]),
    ),
  );
}
