import { type Card, faceOf, Game, type Move } from "../../engine/index.js";
import { copyPosition } from "../../engine/position.js";
import { shuffled } from "../../engine/shuffle.js";
import { after, isStockSeen } from "../advice/lines.js";
import type { GameSolver } from "../game-solver.js";
import type { Work } from "../task.js";

const SAMPLES = 24;
/** By how much of its own promise a choice must lead, to be plainly the better one. */
const CLEAR_LEAD = 0.1;

/**
 * Whether one choice promised clearly more than another, judging only by what could be seen. Both are tried on the
 * same random arrangements of the unseen cards, and the coach rates where they lead.
 */
export function* lookedBetter(
  solver: GameSolver,
  deal: Game,
  game: Game,
  [choice, other]: [readonly Move[], readonly Move[]],
): Work<boolean> {
  let choiceTotal = 0;
  let otherTotal = 0;
  for (let sample = 0; sample < SAMPLES; sample++) {
    const possible = rearranged(deal, game, sample);
    choiceTotal += yield* outlookAfter(solver, possible, choice);
    otherTotal += yield* outlookAfter(solver, possible, other);
  }
  return otherTotal < choiceTotal * (1 - CLEAR_LEAD);
}

function* outlookAfter(solver: GameSolver, start: Game, moves: readonly Move[]): Work<number> {
  const game = start.copy();
  game.playAll(moves);
  if (game.result !== "unfinished") return game.result === "won" ? 1 : 0;
  return (yield* solver.plan(solver.sight(game), "quick"))?.outlook ?? 0;
}

/**
 * The same moves on a deal that differs only in the cards that the player has not seen. Those are sorted before
 * they are shuffled, so their real order leaves no trace.
 */
export function rearranged(deal: Game, game: Game, seed: number): Game {
  const { piles, faceDown, stock } = game.position;
  const unseen = [
    ...piles.flatMap((pile, column) => pile.slice(0, faceDown[column])),
    ...(isStockSeen(game) ? [] : stock),
  ];
  const others = shuffled(
    unseen.toSorted((a, b) => faceOf(a) - faceOf(b)),
    seed,
  );
  const swap = (card: Card): Card => others[unseen.indexOf(card)] ?? card;
  const opening = copyPosition(deal.position);
  opening.piles = opening.piles.map((pile) => pile.map(swap));
  opening.stock = opening.stock.map(swap);
  return after(new Game(deal.variant, opening), game.moves);
}
