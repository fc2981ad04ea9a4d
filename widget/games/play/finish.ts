import type { Game, Move } from "../../../engine/index.js";
import { designOf } from "../designs.js";

/** An ending with more positions than this is too open to be called free of choice. */
const MOST_POSITIONS = 400;

/**
 * The rest of the game, if the player has seen every card and the game's plain moves win it in whatever order.
 * Plain moves waste nothing, so no ending is shorter.
 */
export function finishingMoves(game: Game): Move[] | null {
  if (game.result !== "unfinished" || hasUnseenCards(game)) return null;
  const known = new Map<string, Move[]>();
  const { plainMoves } = designOf(game);

  function restOf(from: Game): Move[] | null {
    if (from.result === "won") return [];
    const { piles, stock, waste, cells } = from.position;
    const key = JSON.stringify([piles, stock, waste, cells]);
    let rest = known.get(key);
    if (rest || known.size > MOST_POSITIONS) return rest ?? null;
    for (const move of plainMoves(from)) {
      const next = from.copy();
      const after = next.play(move) ? null : restOf(next);
      if (!after) return null;
      rest ??= [move, ...after];
    }
    if (rest) known.set(key, rest);
    return rest ?? null;
  }
  return restOf(game);
}

/** A stock that has been turned over has shown all its cards. */
function hasUnseenCards({ position, moves }: Game): boolean {
  const isStockSeen = position.stock.length === 0 || moves.some(({ kind }) => kind === "redeal");
  return !isStockSeen || position.faceDown.some((count) => count > 0);
}
