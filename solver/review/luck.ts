import { faceOf, Game, type Move, type Position } from "../../engine/index.js";
import { shuffled } from "../../engine/shuffle.js";
import { planning, sightOf } from "../coach.js";
import type { Work } from "../task.js";

const SAMPLES = 24;
/** By how much of its own promise a choice must lead, to be plainly the better one. */
const CLEAR_LEAD = 0.1;

/**
 * Whether one choice promised clearly more than another, judging only by what could be seen. Both are tried on the
 * same random arrangements of the unseen cards, and the coach rates where they lead.
 */
export function* lookedBetter(game: Game, choice: readonly Move[], other: readonly Move[]): Work<boolean> {
  let choiceTotal = 0;
  let otherTotal = 0;
  for (let sample = 0; sample < SAMPLES; sample++) {
    const possible = new Game(game.variant, rearranged(game.position, sample));
    choiceTotal += yield* outlookAfter(possible, choice);
    otherTotal += yield* outlookAfter(possible, other);
  }
  return otherTotal < choiceTotal * (1 - CLEAR_LEAD);
}

function* outlookAfter(start: Game, moves: readonly Move[]): Work<number> {
  const game = start.copy();
  game.playAll(moves);
  if (game.result !== "unfinished") return game.result === "won" ? 1 : 0;
  return (yield* planning(sightOf(game), { effort: "quick" }))?.outlook ?? 0;
}

/** The unseen cards are sorted before they are shuffled, so their real order leaves no trace. */
function rearranged(position: Position, seed: number): Position {
  const { piles, faceDown, stock } = position;
  const unseen = [...piles.flatMap((pile, column) => pile.slice(0, faceDown[column])), ...stock];
  const cards = shuffled(
    unseen.sort((a, b) => faceOf(a) - faceOf(b)),
    seed,
  );
  return {
    ...position,
    piles: piles.map((pile, column) => [
      ...cards.splice(0, faceDown[column]),
      ...pile.slice(faceDown[column]),
    ]),
    stock: cards,
  };
}
