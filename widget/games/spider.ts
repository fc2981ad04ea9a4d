import {
  type Game,
  type Move,
  type Pile,
  type Position,
  runLength,
  suitOf,
  topOf,
} from "../../engine/index.js";
import type { GameDesign, Scheme } from "./design.js";
import { boxAt, columnAt, FOOT, isLow, marginOf, times } from "./layout/geometry.js";

const COLUMNS = 10;
const RUNS = 8;
/** The width of the strip at the side, in columns. */
const RAIL = 1.2;

/** The stock and the finished runs lie in a row above the columns. */
const belowRow: Scheme = {
  across: COLUMNS,
  down: 6.8,
  suits: (felt) => !isLow(felt),
  arrange(room, card, left) {
    const margin = marginOf(card) + 4;
    const top = Math.round(margin * 1.5) + card.height + room.line;
    return {
      stock: [boxAt(left(0), margin, { ...card, width: card.width * 1.7 })],
      foundation: times(RUNS, (run) => boxAt(left(run + 2), margin, card)),
      column: times(COLUMNS, (i) => columnAt(left(i), top, card, room)),
    };
  },
};

/** In a low room they move to the side, which leaves the columns the whole height. */
const besideRail: Scheme = {
  across: COLUMNS + RAIL,
  down: 5,
  arrange(room, card, left) {
    const top = room.line + Math.round(marginOf(card) / 2);
    const stock = boxAt(left(0), top, { ...card, height: card.height * 1.3 });
    const runsTop = top + stock.height + marginOf(card);
    const spare = Math.max(room.height - FOOT - runsTop - card.height, 0);
    const step = Math.min(spare / (RUNS - 1), card.height / 3);
    return {
      stock: [stock],
      foundation: times(RUNS, (run) => boxAt(left(0), runsTop + run * step, card)),
      column: times(COLUMNS, (i) => columnAt(left(i + RAIL), top, card, room)),
    };
  },
};

const joinsSuit = ({ piles }: Position, from: number, to: number): boolean =>
  piles[to].length > 0 && suitOf(topOf(piles[to])) === suitOf(topOf(piles[from]));

/** The longest run of the cards' own suit is best, then any card, and last an empty column. */
function merit(position: Position, { index: to }: Pile, { index: from }: Pile): number {
  if (position.piles[to].length === 0) return 0;
  return 1 + (joinsSuit(position, from, to) ? runLength(position, to) : 0);
}

/** A whole run onto its own suit leaves one run fewer, which is the most that a move can do. */
function plainMoves(game: Game): Move[] {
  const { position, rules } = game;
  return game
    .legalMoves()
    .filter(
      (move) =>
        move.kind === "pile" &&
        joinsSuit(position, move.from, move.to) &&
        rules.cardsMoved(position, move) === runLength(position, move.from),
    );
}

export const spider: GameDesign = {
  schemes: [belowRow, besideRail],
  fan: { foldsRuns: true },
  tints: "blocked",
  merit,
  tapTakesRun: true,
  notARun: "not-a-run",
  plainMoves,
  lesson: (text) => [
    { about: "column", words: text.anySuit },
    { about: "foundation", words: text.fullRuns },
    { about: "stock", words: text.dealRow },
  ],
};
