import {
  formatLayout,
  formatLog,
  Game,
  type Move,
  parseLog,
  pileMove,
  type Variant,
} from "../../engine/index.js";

export interface WonGame {
  variant: Variant;
  seed: number;
  moves: string;
}

/** The same Spider win, made an even number of moves longer by moving cards there and back. */
export function lengthen({ variant, seed, moves }: WonGame, extraMoves: number): WonGame {
  const line = parseLog(moves);
  const game = Game.fromSeed(variant, seed);
  for (const [index, move] of line.entries()) {
    const detour = findDetour(game);
    if (detour) {
      const detours = Array.from({ length: extraMoves / 2 }, () => detour).flat();
      return { variant, seed, moves: formatLog(line.toSpliced(index, 0, ...detours)) };
    }
    game.play(move);
  }
  throw new Error(`No move in the win of seed ${seed} can be taken back.`);
}

export const lengthenTo = (game: WonGame, moveCount: number): WonGame =>
  lengthen(game, moveCount - parseLog(game.moves).length);

function findDetour(game: Game): Move[] | undefined {
  const layoutOf = ({ position }: Game): string => JSON.stringify(formatLayout(position));
  return game
    .legalMoves()
    .flatMap((move) => (move.kind === "pile" ? [[move, pileMove(move.to, move.from)]] : []))
    .find((detour) => {
      const trial = game.copy();
      return trial.playAll(detour) === null && layoutOf(trial) === layoutOf(game);
    });
}
