import { DEAL, type Game, REDEAL, WASTE } from "../../../engine/index.js";
import { isLegal, movesOf } from "./moves.js";

/** Whether the stock holds no cards of its own, and its redeal is the only move. */
export const mustRedeal = (game: Game): boolean => game.rules.cardsPerDeal === 0 && isLegal(game, REDEAL);

/**
 * Whether the player has just drawn through the whole stock, with no move in between, and no card that came to the top
 * of the waste could be played. It goes through the same pass again, and so looks only at cards that were shown.
 */
export function passOfferedNothing(game: Game): boolean {
  const { moves, rules } = game;
  if (rules.piles.waste === 0 || !isLegal(game, REDEAL)) return false;
  const sinceRedeal = moves.slice(moves.findLastIndex(({ kind }) => kind === "redeal") + 1);
  const firstDraw = sinceRedeal.findIndex(({ kind }) => kind === "deal");
  if (firstDraw < 0 || sinceRedeal.slice(firstDraw).some(({ kind }) => kind !== "deal")) return false;
  const again = game.copy();
  again.play(REDEAL);
  while (again.play(DEAL) === null) if (movesOf(again, { pile: WASTE, count: 1 }).length > 0) return false;
  return true;
}
