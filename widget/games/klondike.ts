import { DEAL } from "../../engine/index.js";
import type { GameDesign } from "./design.js";
import { boundsOf } from "./layout/geometry.js";
import { belowRow, betweenRails, type Holders } from "./layout/schemes.js";
import { nextFoundationMove } from "./play/foundation-move.js";

const COLUMNS = 7;
/** How far each further card of a draw lies along the row or strip, in places. */
const FAN = 0.45;

const stockAndWaste: Holders = (slot, { width, height }, { rules }) => {
  const cardAt = (index: number) => ({ ...slot(index), width, height });
  return { stock: [cardAt(0)], waste: [boundsOf([cardAt(1), cardAt(1 + FAN * (rules.cardsPerDeal - 1))])] };
};

export const klondike: GameDesign = {
  schemes: [belowRow(COLUMNS, 6.4, stockAndWaste), betweenRails(COLUMNS, stockAndWaste)],
  fan: { foldsRuns: false, amplePx: 28 },
  merit: (_, target) => Number(target.role === "foundation"),
  tapTakesRun: false,
  notARun: "not-alternating",
  // Every card of the stock has to be drawn once, so a draw is no detour. Turning the waste over might be.
  plainMoves: (game) => nextFoundationMove(game) ?? (game.position.stock.length > 0 ? [DEAL] : []),
  lesson: (text, { cardsPerDeal }) => [
    { about: "foundation", words: text.foundations },
    { about: "column", words: text.alternating },
    { about: "stock", words: cardsPerDeal > 1 ? text.drawThree : text.drawOne },
    { about: "column", words: text.kings },
  ],
};
