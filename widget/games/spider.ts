import { DEAL } from "../../engine/index.js";
import {
  type Arrangement,
  columns,
  fitCard,
  type GameDesign,
  HEADROOM,
  marginOf,
  type Size,
  times,
} from "./geometry.js";

const COLUMNS = 10;
const RUNS = 8;

export const spider: GameDesign = {
  stockMove: DEAL,
  buildsFoundations: false,
  arrange(board) {
    const below = fitCard(board, COLUMNS, 6.8);
    const beside = fitCard(board, COLUMNS + 1.2, 5);
    return below.width >= beside.width ? belowRow(board, below) : besideRail(board, beside);
  },
};

/** The stock and the finished runs lie in a row above the columns. */
function belowRow(board: Size, card: Size): Arrangement {
  const left = columns(board, card, COLUMNS);
  const margin = marginOf(card) + 4;
  const top = margin * 1.5 + card.height + HEADROOM;
  return {
    card,
    stock: { ...card, x: left(0), y: margin, width: card.width * 1.7 },
    foundations: times(RUNS, (run) => ({ ...card, x: left(run + 2), y: margin })),
    piles: times(COLUMNS, (i) => ({ ...card, x: left(i), y: top, height: board.height - top - 6 })),
  };
}

/** On a low board they move to the side, which leaves the columns the whole height. */
function besideRail(board: Size, card: Size): Arrangement {
  const left = columns(board, card, COLUMNS + 1.2);
  const top = HEADROOM + marginOf(card) / 2;
  const height = board.height - top - 6;
  const stock = { ...card, x: left(0), y: top, height: card.height * 1.3 };
  const runsTop = stock.height + marginOf(card);
  const step = Math.min((height - runsTop - card.height) / (RUNS - 1), card.height / 3);
  return {
    card,
    stock,
    foundations: times(RUNS, (run) => ({ ...card, x: left(0), y: top + runsTop + run * step })),
    piles: times(COLUMNS, (i) => ({ ...card, x: left(i + 1.2), y: top, height })),
  };
}
