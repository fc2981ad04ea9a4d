import { faceOf, formatMove, type Game, type Move, type Position } from "../../engine/index.js";

/** A copy of a game with some more moves played. */
export function after(game: Game, moves: readonly Move[]): Game {
  const copy = game.copy();
  const refusal = copy.playAll(moves);
  if (refusal) throw new RangeError(`Move ${copy.moves.length + 1} is illegal: ${refusal}.`);
  return copy;
}

/** How many first moves two canonical lines have in common. */
export function sharedLength(one: readonly Move[], other: readonly Move[]): number {
  const parting = one.findIndex((move, i) => i >= other.length || formatMove(move) !== formatMove(other[i]));
  return parting < 0 ? one.length : parting;
}

/** Equal for positions of one Spider game that look and play alike, whichever twin lies where. */
export const positionKey = ({ piles, faceDown, stock }: Position): string =>
  `${stock.length} ${faceDown} ${piles.map((pile) => String.fromCharCode(...pile.map(faceOf))).join("|")}`;

/** How many cards the player cannot see. */
export const unseenCount = ({ faceDown, stock }: Position): number =>
  faceDown.reduce((sum, count) => sum + count, stock.length);

/** A line's moves up to and including the first that shows a new card. */
export function untilNewCard(game: Game, line: readonly Move[]): Move[] {
  const copy = game.copy();
  const unseen = unseenCount(game.position);
  const last = line.findIndex((move) => copy.play(move) === null && unseenCount(copy.position) < unseen);
  return last < 0 ? line.slice() : line.slice(0, last + 1);
}

/** The same line of Spider, less every part that comes back to where it began. */
export function withoutLoops(game: Game, line: readonly Move[]): Move[] {
  const copy = game.copy();
  const keys = [positionKey(copy.position)];
  const kept: Move[] = [];
  for (const move of line) {
    copy.play(move);
    const key = positionKey(copy.position);
    const earlier = keys.indexOf(key);
    if (earlier < 0) {
      keys.push(key);
      kept.push(move);
    } else {
      keys.length = earlier + 1;
      kept.length = earlier;
    }
  }
  return kept;
}
