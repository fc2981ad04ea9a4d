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

/** Equal for positions of one deal that look and play alike, whichever twin lies where. */
export function positionKey({ piles, faceDown, stock, waste = [], cells = [] }: Position): string {
  const codes = [...faceDown];
  for (const pile of [...piles, stock, waste, ...cells]) {
    for (const card of pile) codes.push(faceOf(card));
    codes.push(0);
  }
  return String.fromCharCode(...codes);
}

/** The keys of a game's position and of those after each move of a legal line. */
export function keysAlong(start: Game, line: readonly Move[]): string[] {
  const game = start.copy();
  const keyAfter = (move: Move): string => {
    game.play(move);
    return positionKey(game.position);
  };
  return [positionKey(start.position), ...line.map(keyAfter)];
}

export const faceDownCount = ({ faceDown }: Position): number => faceDown.reduce((sum, count) => sum + count);

/** A stock that has been gone through once holds no more surprises. */
export const isStockSeen = ({ moves }: Game): boolean => moves.some((move) => move.kind === "redeal");

/** How many cards the player has not seen. */
export const unseenCount = (game: Game): number =>
  faceDownCount(game.position) + (isStockSeen(game) ? 0 : game.position.stock.length);

/** Plays a legal move, and says whether it showed a new card. */
export function playShowing(game: Game, move: Move): boolean {
  const faceDown = faceDownCount(game.position);
  game.play(move);
  return move.kind === "deal" ? !isStockSeen(game) : faceDownCount(game.position) < faceDown;
}

/** The moves up to and including the next that shows a new card. A player can foresee all of them, and no more. */
export interface Stretch {
  readonly start: Game;
  readonly moves: readonly Move[];
}

/** Cuts a legal line into stretches. Only the last may end without a new card. */
export function* stretchesOf(start: Game, line: readonly Move[]): Generator<Stretch> {
  const game = start.copy();
  for (let from = 0; from < line.length; ) {
    const before = game.copy();
    let to = from;
    while (to < line.length && !playShowing(game, line[to++]));
    yield { start: before, moves: line.slice(from, to) };
    from = to;
  }
}

/** A line's first stretch. */
export const untilNewCard = (game: Game, line: readonly Move[]): Move[] => [
  ...(stretchesOf(game, line).next().value?.moves ?? []),
];
