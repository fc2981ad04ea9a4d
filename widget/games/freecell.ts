import { roomToMove } from "../../engine/games/freecell.js";
import { cardsIn, type Game, type Move, type Pile, type Position } from "../../engine/index.js";
import type { MoveWords } from "../../locales/en.js";
import type { GameDesign } from "./design.js";
import { times } from "./layout/geometry.js";
import { belowRow, betweenRails, type Holders } from "./layout/schemes.js";
import { nextFoundationMove } from "./play/foundation-move.js";

const COLUMNS = 8;

const cells: Holders = (slot, { width, height }, { rules }) => ({
  cell: times(rules.piles.cell, (index) => ({ ...slot(index), width, height })),
});

/** A foundation is best, then a card in a column, then an empty column, and last a cell. */
function merit(position: Position, target: Pile): number {
  if (target.role === "column") return cardsIn(position, target).length > 0 ? 2 : 1;
  return target.role === "foundation" ? 3 : 0;
}

function explain(text: MoveWords, game: Game, move: Move): string | null {
  if (move.kind !== "pile" || game.judge(move) !== "too-many-cards") return null;
  const { cards, cells, columns } = roomToMove(game.position, move.to);
  return text.roomFor(cards, cells, columns);
}

export const freecell: GameDesign = {
  schemes: [belowRow(COLUMNS, 6.8, cells), betweenRails(COLUMNS, cells)],
  fan: { foldsRuns: false, amplePx: 28 },
  merit,
  tapTakesRun: false,
  notARun: "not-alternating",
  explain,
  plainMoves: (game) => nextFoundationMove(game) ?? [],
  lesson: (text) => [
    { about: "foundation", words: text.foundations },
    { about: "column", words: text.alternating },
    { about: "cell", words: text.cells },
    { about: "column", words: text.room },
  ],
};
