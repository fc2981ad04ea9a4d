import { type Card, KING, makeCard, SUITS } from "../card.js";
import { type Move, type PileMove, pileMove, type Transfer } from "../move.js";
import { isTransfer, pilesOf } from "../piles.js";
import { countEmpty, movedCount, type Position } from "../position.js";
import type { Reason } from "../reasons.js";
import type { Loss, Rules } from "../rules.js";
import {
  allAreUp,
  alternatingRun,
  candidateMoves,
  emptyFoundations,
  judgeTransfer,
  liftableBy,
  safeMovesFrom,
  transferCards,
  type Ways,
} from "./alternating.js";

const COLUMNS = 8;
const CELLS = 4;
/** Of the seven cards that a column may be dealt, the last can be a King that takes a whole run. */
const TALLEST_COLUMN = 7 + KING - 1;

const WAYS: Ways = { column: ["foundation", "column", "cell"], cell: ["foundation", "column"] };

/** The rules of FreeCell. */
export const freecell: Rules = {
  game: "freecell",
  piles: { stock: 0, waste: 0, cell: CELLS, foundation: SUITS.length, column: COLUMNS },
  hidesCards: false,
  decidedByDeal: false,
  buildsFoundations: true,
  cardsPerDeal: 0,
  deck: Array.from({ length: SUITS.length * KING }, (_, i) =>
    makeCard(Math.floor(i / SUITS.length) + 1, SUITS.indexOf("CDHS"[i % SUITS.length])),
  ),
  classicDeals: {
    shuffle: classicShuffle,
    solvedUpTo: 1_000_000,
    unwinnable: [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948],
  },
  open,
  liftable: (position, pile) => liftableBy(WAYS, position, pile),
  stockMove: () => null,
  judge,
  cardsMoved,
  apply: (position, move) => {
    if (isTransfer(move)) transferCards(position, move, cardsMoved(position, move));
  },
  legalMoves,
  safeMoves: (position) => safeMovesFrom(["column", "cell"], position),
  ending,
  score: () => null,
  layoutFault,
};

/** The deal of Windows' game numbers, as PySolFC extends them past 2³¹. */
function classicShuffle(deck: readonly Card[], seed: number): Card[] {
  const left = deck.slice();
  const offset = seed >= 2 ** 31 ? 2 ** 15 : 0;
  let state = seed;
  return deck.map(() => {
    state = (Math.imul(state, 214013) + 2531011) & (2 ** 31 - 1);
    const index = ((state >> 16) + offset) % left.length;
    const card = left[index];
    left[index] = left[left.length - 1];
    left.pop();
    return card;
  });
}

function open(deck: readonly Card[]): Position {
  const piles = Array.from({ length: COLUMNS }, (_, column) => deck.filter((_, i) => i % COLUMNS === column));
  return {
    piles,
    faceDown: piles.map(() => 0),
    stock: [],
    cells: Array.from({ length: CELLS }, () => []),
    foundations: emptyFoundations(),
    arrangements: [],
    isRepeat: false,
  };
}

/** The room that a run has on its way to a column: each empty cell holds a card, and each empty column doubles it. */
export function roomToMove(
  position: Position,
  to: number,
): { cells: number; columns: number; cards: number } {
  const cells = countEmpty(pilesOf(position, "cell"));
  const columns = countEmpty(position.piles.toSpliced(to, 1));
  return { cells, columns, cards: (1 + cells) * 2 ** columns };
}

const mostIntoEmpty = (position: Position, { from, to }: PileMove): number =>
  Math.min(alternatingRun(position, from), roomToMove(position, to).cards);

function cardsMoved(position: Position, move: Transfer): number {
  if (move.kind !== "pile") return 1;
  if (position.piles[move.to].length > 0) return movedCount(position, move);
  return move.count ?? mostIntoEmpty(position, move);
}

function judge(position: Position, move: Move): Move | Reason {
  if (!isTransfer(move)) return "wrong-game";
  const judged = judgeTransfer(WAYS, position, move);
  if (typeof judged === "string" || move.kind !== "pile") return judged;
  const count = cardsMoved(position, move);
  if (count > roomToMove(position, move.to).cards) return "too-many-cards";
  const isFewer = position.piles[move.to].length === 0 && count < mostIntoEmpty(position, move);
  return pileMove(move.from, move.to, isFewer ? count : null);
}

function legalMoves(position: Position): Move[] {
  return [...candidateMoves(WAYS, position)].flatMap((move): Move[] => {
    if (typeof judge(position, move) === "string") return [];
    if (move.kind !== "pile" || position.piles[move.to].length > 0) return [move];
    const most = mostIntoEmpty(position, move);
    return Array.from({ length: most }, (_, fewer) =>
      pileMove(move.from, move.to, fewer ? most - fewer : null),
    );
  });
}

function ending(position: Position): "won" | Loss | null {
  if (allAreUp(position)) return "won";
  if (countEmpty(pilesOf(position, "cell")) + countEmpty(position.piles) > 0) return null;
  for (const move of candidateMoves(WAYS, position))
    if (typeof judge(position, move) !== "string") return null;
  return "no-moves";
}

function layoutFault({ piles, faceDown }: Position): string | null {
  if (faceDown.some((count) => count > 0)) return "no card of FreeCell lies face down";
  const tall = piles.findIndex((pile) => pile.length > TALLEST_COLUMN);
  return tall < 0
    ? null
    : `pile ${tall + 1} holds more than ${TALLEST_COLUMN} cards, which no game can reach`;
}
