// The moves that follow a visitor's by themselves.
import {
  type Card,
  cardsIn,
  Game,
  isTransfer,
  type Move,
  REDEAL,
  sourceOf,
  type Transfer,
  topOf,
} from "../../engine/index.js";

/**
 * @param game As it stands after the visitor's move.
 * @param seed Of its deal.
 */
export function followers(game: Game, seed: number, wantsSafeCards: boolean): Move[] {
  const trial = game.copy();
  // A redeal that can follow a redeal has brought no move up, and leaves no choice.
  if (game.moves.at(-1)?.kind === "redeal") while (!trial.play(REDEAL));
  if (wantsSafeCards) playSafeCards(trial, cardsTakenDown(game, seed));
  return trial.moves.slice(game.moves.length);
}

function playSafeCards(game: Game, stayingDown: Card[]): void {
  for (;;) {
    const move = game.rules
      .safeMoves(game.position)
      .find((safe) => !stayingDown.includes(cardOf(game, safe)));
    if (!move || game.play(move)) return;
  }
}

const cardOf = ({ position }: Game, move: Transfer): Card => topOf(cardsIn(position, sourceOf(move)));

const takesDown = (move: Move): move is Transfer => isTransfer(move) && sourceOf(move).role === "foundation";

/** The cards that the player has taken from a foundation. Only they put those back. */
function cardsTakenDown({ variant, moves }: Game, seed: number): Card[] {
  if (!moves.some(takesDown)) return [];
  const game = Game.fromSeed(variant, seed);
  return moves.flatMap((move) => {
    const cards = takesDown(move) ? [cardOf(game, move)] : [];
    game.play(move);
    return cards;
  });
}
