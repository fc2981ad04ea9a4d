import {
  continuesRun,
  DEAL,
  Game,
  type Move,
  movedCount,
  type PileMove,
  rankOf,
  runLength,
  topOf,
  type Variant,
} from "../engine/index.js";

/**
 * A game as a beginner plays it, up to and including a number of deals: every move that joins a suit, turns up
 * a card or uncovers a misfit, with no look ahead. Null if it ends before that.
 */
export function plainlyPlayed(variant: Variant, seed: number, deals: number): Game | null {
  const game = Game.fromSeed(variant, seed);
  for (let dealt = 0; dealt < deals; ) {
    const move = plainMove(game);
    if (game.play(move) !== null) return null;
    if (move === DEAL) dealt++;
  }
  return game.result === "unfinished" ? game : null;
}

function plainMove(game: Game): Move {
  const moves = game.legalMoves().filter((move) => move.kind === "pile");
  const [best] = moves.toSorted((a, b) => appeal(game, b) - appeal(game, a));
  return best && appeal(game, best) > 0 ? best : DEAL;
}

function appeal({ position }: Game, move: PileMove): number {
  const source = position.piles[move.from];
  const target = position.piles[move.to];
  const count = movedCount(position, move);
  const left = source.length - count;
  const isWholeRun = count === runLength(position, move.from);
  const turnsUp = left > 0 && left === position.faceDown[move.from];
  if (target.length === 0) return left === 0 ? 0 : 0.1 + Number(isWholeRun) / 10 + Number(turnsUp) / 2;
  if (!isWholeRun) return 0;
  const joins = continuesRun(topOf(target), source[left]);
  const liesInOrder = left > 0 && !turnsUp && rankOf(source[left - 1]) === rankOf(source[left]) + 1;
  return 4 * Number(joins) + 2 * Number(turnsUp) + Number(!liesInOrder);
}
