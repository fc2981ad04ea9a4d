import { readDeals } from "../../../cli/library/files.js";
import { SHIPPED_LIBRARY } from "../../../cli/paths.js";
import { continuesRun, Game, parseLog } from "../../../engine/index.js";
import { indexDepthOf } from "../../../widget/art/index-size.js";
import { arrange } from "../../../widget/games/layout/arrange.js";
import { placeCards } from "../../../widget/games/layout/placement.js";

/** Every position of the library's first proofs, the deal itself included. The game is changed in place. */
export function* provenPositions(variant, count = Number.POSITIVE_INFINITY) {
  const proven = readDeals(SHIPPED_LIBRARY, variant).filter(({ solution }) => solution);
  for (const { seed, solution } of proven.slice(0, count)) {
    const game = Game.fromSeed(variant, seed);
    for (const move of parseLog(solution)) {
      yield { seed, game };
      game.play(move);
    }
  }
}

/**
 * Whether a card leaves the felt, or shows less than 14 pixels or than its index. The inside of a run of one suit may
 * fold, in the games that are played with such runs.
 */
export function isSqueezed(game, felt, wishes = {}) {
  const arrangement = arrange(game, felt, wishes);
  const { width, height } = arrangement.card;
  const least = Math.max(14, indexDepthOf(arrangement.card));
  const cards = placeCards(game, arrangement, null);
  const mayFold = ["spider", "paeckchen"].includes(game.rules.game);
  return cards.some(({ card, pile: { role, index }, depth, faceUp, x, y }, i) => {
    if (x < 0 || y < 0 || x + width > felt.width || y + height > felt.height - (wishes.reserved ?? 0))
      return true;
    if (role !== "column" || !faceUp) return false;
    const pile = game.position.piles[index];
    if (depth === pile.length - 1) {
      const later = arrangement.places.column.slice(index + 1, game.position.piles.length);
      return later.some((box) => box.x === x && box.y < y + height);
    }
    const isInner =
      depth > game.position.faceDown[index] &&
      continuesRun(pile[depth - 1], card) &&
      continuesRun(card, pile[depth + 1]);
    return !(mayFold && isInner) && cards[i + 1].y - y < least;
  });
}

/** Counts the positions, and names those that cannot be read. */
export function survey(positions, felt, wishes = {}) {
  let count = 0;
  const squeezed = [];
  for (const { seed, game } of positions) {
    count++;
    if (isSqueezed(game, felt, wishes)) squeezed.push(`seed ${seed} after ${game.moves.length}`);
  }
  return { count, squeezed };
}
