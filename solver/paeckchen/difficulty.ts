import { type Game, splitMix32 } from "../../engine/index.js";
import { meanOver } from "../mean.js";

const PLAYERS = 64;

export const difficulty = (game: Game, par: number): number =>
  meanOver(PLAYERS, (player) => casualLength(game, player)) - par;

/** The length of a game that fills the foundations whenever it can, and otherwise moves at random. */
function casualLength(start: Game, player: number): number {
  const draw = splitMix32(player);
  const game = start.copy();
  for (let moves = game.legalMoves(); moves.length > 0; moves = game.legalMoves()) {
    game.play(moves.find((move) => move.kind === "foundation") ?? moves[draw() % moves.length]);
  }
  return game.moves.length;
}
