import { DEAL } from "../../engine/index.js";
import type { GameDesign, Scheme } from "./design.js";
import { FOOT, marginOf, times } from "./geometry.js";

const COLUMNS = 10;
const RUNS = 8;
/** The width of the strip at the side, in columns. */
const RAIL = 1.2;

/** The stock and the finished runs lie in a row above the columns. */
const belowRow: Scheme = {
  across: COLUMNS,
  down: 6.8,
  leastHeight: 400,
  arrange(room, card, left) {
    const margin = marginOf(card) + 4;
    const top = Math.round(margin * 1.5) + card.height + room.line;
    return {
      card,
      stock: { ...card, x: left(0), y: margin, width: card.width * 1.7 },
      foundations: times(RUNS, (run) => ({ ...card, x: left(run + 2), y: margin })),
      piles: times(COLUMNS, (i) => ({ ...card, x: left(i), y: top, height: room.height - top - FOOT })),
    };
  },
};

/** In a low room they move to the side, which leaves the columns the whole height. */
const besideRail: Scheme = {
  across: COLUMNS + RAIL,
  down: 5,
  arrange(room, card, left) {
    const top = room.line + Math.round(marginOf(card) / 2);
    const height = room.height - top - FOOT;
    const stock = { ...card, x: left(0), y: top, height: card.height * 1.3 };
    const runsTop = stock.height + marginOf(card);
    const step = Math.min(Math.max(height - runsTop - card.height, 0) / (RUNS - 1), card.height / 3);
    return {
      card,
      stock,
      foundations: times(RUNS, (run) => ({ ...card, x: left(0), y: top + runsTop + run * step })),
      piles: times(COLUMNS, (i) => ({ ...card, x: left(i + RAIL), y: top, height })),
    };
  },
};

export const spider: GameDesign = {
  stockMove: DEAL,
  buildsFoundations: false,
  schemes: [belowRow, besideRail],
};
