import { readDeals } from "../../../cli/library/files.js";
import { SHIPPED_LIBRARY } from "../../../cli/paths.js";
import { continuesRun, Game, parseLog } from "../../../engine/index.js";
import { indexDepthOf } from "../../../widget/art/index-size.js";
import { arrange } from "../../../widget/games/arrange.js";
import { placeCards } from "../../../widget/games/placement.js";
import { feltOf } from "./support.js";

/** The felts of tables of 360 by 560 and 640 by 360, which tests/browser/widget/layout.spec.ts confirms. */
export const UPRIGHT = feltOf(360, 460);
export const SIDEWAYS = feltOf(524, 360);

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

/** Whether a card leaves the felt, or shows less than 14 pixels or than its index. The inside of a run may fold. */
export function isSqueezed(game, felt, covered = 0) {
  const arrangement = arrange(game, felt, covered);
  const { width, height } = arrangement.card;
  const least = Math.max(14, indexDepthOf(width));
  const cards = placeCards(game.position, arrangement, null);
  return cards.some(({ card, spot, depth, faceUp, x, y }, i) => {
    if (x < 0 || y < 0 || x + width > felt.width || y + height > felt.height - covered) return true;
    if (spot.kind !== "pile" || !faceUp) return false;
    const pile = game.position.piles[spot.index];
    if (depth === pile.length - 1) {
      return arrangement.piles.some((box, other) => other > spot.index && box.x === x && box.y < y + height);
    }
    const isInner =
      depth > game.position.faceDown[spot.index] &&
      continuesRun(pile[depth - 1], card) &&
      continuesRun(card, pile[depth + 1]);
    return !isInner && cards[i + 1].y - y < least;
  });
}

/** Counts the positions, and names those that cannot be read. */
export function survey(positions, felt, covered = 0) {
  let count = 0;
  const squeezed = [];
  for (const { seed, game } of positions) {
    count++;
    if (isSqueezed(game, felt, covered)) squeezed.push(`seed ${seed} after ${game.moves.length}`);
  }
  return { count, squeezed };
}
