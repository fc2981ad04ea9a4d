import { ACE, type Card, KING, makeCard, rankOf } from "../card.js";
import { DEAL, type Move, pileMove } from "../move.js";
import { moveCards, type Position, runLength, topOf, turnUp } from "../position.js";
import type { Reason } from "../reasons.js";
import type { Loss, Rules } from "../rules.js";
import { judgeRunMove, legalPileMoves, suitRuns } from "./runs.js";

export const COLUMNS = 10;
const RUNS = 8;
const DECK_SIZE = RUNS * KING;
const OPENING_CARDS = 54;

/** The rules of Spider with one, two or four suits. */
export function spider(suits: 1 | 2 | 4): Rules {
  const deck = Array.from({ length: DECK_SIZE }, (_, index) => {
    const run = Math.floor(index / KING);
    return makeCard((index % KING) + 1, run % suits, Math.floor(run / suits));
  });
  return {
    ...suitRuns,
    game: "spider",
    piles: { stock: 1, waste: 0, cell: 0, foundation: RUNS, column: COLUMNS },
    hidesCards: true,
    decidedByDeal: false,
    buildsFoundations: false,
    cardsPerDeal: COLUMNS,
    deck,
    open,
    stockMove: () => DEAL,
    judge,
    apply,
    legalMoves,
    ending,
    score,
    layoutFault,
  };
}

function open(deck: readonly Card[]): Position {
  const piles: Card[][] = [];
  for (let column = 0; column < COLUMNS; column++) piles.push([]);
  for (let i = 0; i < OPENING_CARDS; i++) piles[i % COLUMNS].push(deck[i]);
  const faceDown: number[] = [];
  for (const pile of piles) faceDown.push(pile.length - 1);
  return {
    piles,
    faceDown,
    stock: deck.slice(OPENING_CARDS),
    foundations: [],
    arrangements: [],
    isRepeat: false,
  };
}

function judge(position: Position, move: Move): Move | Reason {
  if (move.kind === "pile") return judgeRunMove(position, move, runLength);
  if (move.kind !== "deal") return "wrong-game";
  if (position.stock.length === 0) return "empty-stock";
  return position.piles.some((pile) => pile.length === 0) ? "empty-column" : move;
}

function apply(position: Position, move: Move): void {
  if (move.kind === "pile") {
    moveCards(position, move);
    turnUp(position, move.from);
    settle(position, move.to);
    return;
  }
  position.stock.splice(0, COLUMNS).forEach((card, column) => {
    position.piles[column].push(card);
    settle(position, column);
  });
}

/** Takes off a complete run, if the column now ends in one. */
function settle(position: Position, column: number): void {
  const pile = position.piles[column];
  if (pile.length < KING || rankOf(topOf(pile)) !== ACE || runLength(position, column) < KING) return;
  position.foundations.push(pile.splice(-KING));
  turnUp(position, column);
}

function legalMoves(position: Position): Move[] {
  const moves: Move[] = [];
  for (const move of legalPileMoves(position, judge)) {
    moves.push(move);
    if (position.piles[move.to].length > 0) continue;
    for (let count = runLength(position, move.from) - 1; count > 0; count--) {
      moves.push(pileMove(move.from, move.to, count));
    }
  }
  if (judge(position, DEAL) === DEAL) moves.push(DEAL);
  return moves;
}

function ending(position: Position): "won" | Loss | null {
  const { stock, foundations } = position;
  if (foundations.length === RUNS) return "won";
  if (stock.length === 0) return hasPileMove(position) ? null : "no-moves";
  // With stock left, either it can be dealt or some card can go into an empty column.
  return DECK_SIZE - stock.length - foundations.length * KING < COLUMNS ? "too-few-cards" : null;
}

/** Works on one bit for each rank, because replay asks after every move. */
function hasPileMove(position: Position): boolean {
  const { piles } = position;
  let topRanks = 0;
  for (let column = 0; column < COLUMNS; column++) {
    if (piles[column].length === 0) return true;
    topRanks |= 1 << rankOf(topOf(piles[column]));
    if (topRanks & (topRanks << 1)) return true;
  }
  for (let column = 0; column < COLUMNS; column++) {
    const fittingRanks = ((1 << runLength(position, column)) - 1) << (rankOf(topOf(piles[column])) + 1);
    if (topRanks & fittingRanks) return true;
  }
  return false;
}

function score(position: Position, moveCount: number): number {
  return 500 - moveCount + 100 * position.foundations.length;
}

function layoutFault(position: Position): string | null {
  const { piles, stock } = position;
  if (stock.length % COLUMNS !== 0) return `the stock holds ${stock.length} cards, not a multiple of ten`;
  const column = piles.findIndex((_, index) => showsCompleteRun(position, index));
  return column < 0 ? null : `pile ${column + 1} shows a complete run`;
}

/** Also finds a run with other cards on it, which no game could reach. */
function showsCompleteRun(position: Position, column: number): boolean {
  const pile = position.piles[column];
  return pile.some((_, index) => {
    const uncovered = { ...position, piles: position.piles.with(column, pile.slice(0, index + 1)) };
    return runLength(uncovered, column) === KING;
  });
}
