import {
  type Card,
  cardsIn,
  column,
  isRed,
  KING,
  type Move,
  moveBetween,
  type Pile,
  type Position,
  type Rules,
  rankOf,
  suitOf,
  topOf,
  WASTE,
} from "../../engine/index.js";
import { copyPosition } from "../../engine/position.js";
import { bitOf, cardOf, HALF_B, kindOf } from "./cards.js";
import { cardIn, type Step, Table, UP } from "./table.js";

/** Writes steps out as moves: with their draws, and with a run crossing to a twin where it covers a card. */
export function spell(rules: Rules, start: Position, steps: readonly Step[]): Move[] {
  const position = copyPosition(start);
  const moves: Move[] = [];
  const table = Table.of(start, rules.cardsPerDeal);
  const tables = steps.map((step) => {
    table.play(step);
    return table.copy();
  });
  const play = (move: Move): void => {
    rules.apply(position, move);
    moves.push(move);
  };
  for (const [i, step] of steps.entries()) {
    const card = cardOf(cardIn(step));
    const from = pileOf(position, card);
    while (from === WASTE && cardsIn(position, WASTE).at(-1) !== card)
      play(rules.stockMove(position) as Move);
    if (step & UP) {
      const cover = cardsIn(position, from)[cardsIn(position, from).indexOf(card) + 1];
      if (cover !== undefined) play(moveBetween(from, column(columnsFor(position, cover)[0])));
      play(moveBetween(from, foundationOf(card)));
    } else {
      play(moveBetween(from, column(bestColumn(position, card, tables.slice(i)))));
    }
  }
  return moves;
}

const foundationOf = (card: Card): Pile => ({ role: "foundation", index: suitOf(card) });

function pileOf(position: Position, card: Card): Pile {
  const index = position.piles.findIndex((pile) => pile.includes(card));
  if (index >= 0) return column(index);
  return position.foundations[suitOf(card)].length >= rankOf(card) ? foundationOf(card) : WASTE;
}

function columnsFor({ piles }: Position, card: Card): number[] {
  const takes = (top: Card | undefined): boolean =>
    top === undefined
      ? rankOf(card) === KING
      : rankOf(top) === rankOf(card) + 1 && isRed(top) !== isRed(card);
  return piles.map((_, index) => index).filter((index) => takes(piles[index].at(-1)));
}

/** Of two twins, a card covers the one that the later tables show it on, or else the one further from going up. */
function bestColumn(position: Position, card: Card, later: readonly Table[]): number {
  const columns = columnsFor(position, card);
  if (columns.length === 1 || rankOf(card) === KING) return columns[0];
  const [first, second] = columns.map((index) => topOf(position.piles[index]));
  const kind = kindOf(bitOf(card));
  const telling = later.find((table) => table.settled & kind);
  if (telling) {
    const isFirstCrossed = bitOf(card) < HALF_B !== bitOf(first) < HALF_B;
    return columns[isFirstCrossed === ((telling.crossed & kind) !== 0) ? 0 : 1];
  }
  const height = (twin: Card): number => position.foundations[suitOf(twin)].length;
  return columns[height(first) > height(second) ? 1 : 0];
}
