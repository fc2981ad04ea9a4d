import { type Game, isTransfer, type Move, targetOf } from "../../../engine/index.js";

/** Any move to a foundation, as a list of one. None ever stands in another's way, so their order is no choice. */
export function nextFoundationMove(game: Game): [Move] | undefined {
  const move = game
    .legalMoves()
    .find((move) => isTransfer(move) && targetOf(game.position, move).role === "foundation");
  return move && [move];
}
