import {
  cardsIn,
  type Game,
  isTransfer,
  type Move,
  moveBetween,
  type Pile,
  STOCK,
  samePile,
  sourceOf,
  type Transfer,
  targetOf,
} from "../../../engine/index.js";
import { designOf } from "../designs.js";

/** The top cards of a pile, taken up and not yet put down. */
export interface Selection {
  pile: Pile;
  count: number;
  /** Taken as a whole pile, with no card chosen, so that the count may still follow the keyboard's focus. */
  isLoose?: boolean;
}

/** A move names no foundation, so the first stands for the card's own. */
export const ANY_FOUNDATION: Pile = { role: "foundation", index: 0 };

export const isLegal = (game: Game, move: Move): boolean => typeof game.judge(move) !== "string";

export const liftable = ({ rules, position }: Game, pile: Pile): number =>
  cardsIn(position, pile).length > 0 ? rules.liftable(position, pile) : 0;

/** The cards that a legal move takes up; null for the stock's moves. */
export const takenBy = ({ rules, position }: Game, move: Move): Selection | null =>
  isTransfer(move) ? { pile: sourceOf(move), count: rules.cardsMoved(position, move) } : null;

/** Where a player aims to make a move: at the pile that takes its cards, or at the stock. */
export const aimOf = ({ position }: Game, move: Move): Pile =>
  isTransfer(move) ? targetOf(position, move) : STOCK;

/** A move of exactly the selected cards to each pile that could take so many, legal or not. */
function candidatesOf({ position }: Game, { pile, count }: Selection): Transfer[] {
  const columns = position.piles.map((_, index): Pile => ({ role: "column", index }));
  const cells = (position.cells ?? []).map((_, index): Pile => ({ role: "cell", index }));
  const targets = count > 1 ? columns : [ANY_FOUNDATION, ...columns, ...cells];
  return targets.map((target) => moveBetween(pile, target, count));
}

/** The legal moves of exactly the selected cards. */
export const movesOf = (game: Game, selection: Selection): Transfer[] =>
  candidatesOf(game, selection).filter((move) => isLegal(game, move));

/** The legal moves of other counts of the selection's run, to the piles that the selected cards do not fit. */
export function movesOfPart(game: Game, selection: Selection): Transfer[] {
  const reached = movesOf(game, selection).map((move) => aimOf(game, move));
  const moves: Transfer[] = [];
  for (let count = liftable(game, selection.pile); count > 0; count--) {
    for (const move of movesOf(game, { pile: selection.pile, count })) {
      const target = aimOf(game, move);
      if (!reached.some((pile) => samePile(pile, target))) moves.push(move);
      reached.push(target);
    }
  }
  return moves;
}

/** The move that the game likes best. A whole column into an empty one changes nothing, so it is never that. */
export function bestOf(game: Game, moves: Transfer[]): Transfer | undefined {
  const { position, rules } = game;
  const { piles } = position;
  const isIdle = (move: Transfer): boolean =>
    move.kind === "pile" &&
    piles[move.to].length === 0 &&
    rules.cardsMoved(position, move) === piles[move.from].length;
  // Among equals, the next column to the right, so that tapping again tries the others in turn.
  const distance = (move: Transfer): number =>
    move.kind === "pile" ? ((move.to - move.from + piles.length) % piles.length) / piles.length : 0;
  const merit = (move: Transfer): number =>
    designOf(game).merit(position, aimOf(game, move), sourceOf(move)) - distance(move);
  return moves.filter((move) => !isIdle(move)).sort((a, b) => merit(b) - merit(a))[0];
}

/** What a tap plays. It always takes the tapped card along, and never only the cards on top of it. */
export function tapMove(game: Game, tapped: Selection): Transfer | undefined {
  const isLonger = (move: Transfer): boolean => game.rules.cardsMoved(game.position, move) > tapped.count;
  const longer = designOf(game).tapTakesRun ? movesOfPart(game, tapped).filter(isLonger) : [];
  return bestOf(game, movesOf(game, tapped)) ?? bestOf(game, longer);
}

/** A move that the selected cards would fit, if there were room to make it. */
export const crampedMove = (game: Game, selection: Selection): Transfer | undefined =>
  candidatesOf(game, selection).find((move) => game.judge(move) === "too-many-cards");
