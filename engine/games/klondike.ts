import { type Card, KING, makeCard, rankOf, SUITS } from "../card.js";
import { DEAL, type Move, REDEAL, type Transfer } from "../move.js";
import { cardsIn, isTransfer, sourceOf, targetOf, WASTE } from "../piles.js";
import { movedCount, type Position, turnUp } from "../position.js";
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

const COLUMNS = 7;
const TALON_SIZE = 24;

const WAYS: Ways = {
  column: ["foundation", "column"],
  waste: ["foundation", "column"],
  foundation: ["column"],
};

/** The rules of Klondike, drawing one card or three. */
export function klondike(draw: 1 | 3): Rules {
  return {
    game: "klondike",
    piles: { stock: 1, waste: 1, cell: 0, foundation: SUITS.length, column: COLUMNS },
    hidesCards: true,
    decidedByDeal: false,
    buildsFoundations: true,
    cardsPerDeal: draw,
    deck: Array.from({ length: SUITS.length * KING }, (_, i) =>
      makeCard((i % KING) + 1, Math.floor(i / KING)),
    ),
    open,
    liftable: (position, pile) => liftableBy(WAYS, position, pile),
    stockMove,
    judge,
    cardsMoved,
    apply: (position, move) => apply(position, move, draw),
    legalMoves,
    // In draw three, taking a card from the waste changes which cards the next pass offers.
    safeMoves: (position) => safeMovesFrom(draw === 1 ? ["column", "waste"] : ["column"], position),
    ending,
    score: () => null,
    layoutFault,
  };
}

function open(deck: readonly Card[]): Position {
  const stock = deck.slice();
  const piles = Array.from({ length: COLUMNS }, (): Card[] => []);
  for (let row = 0; row < COLUMNS; row++) {
    for (const [i, card] of stock.splice(0, COLUMNS - row).entries()) piles[row + i].push(card);
  }
  const faceDown = piles.map((pile) => pile.length - 1);
  return {
    piles,
    faceDown,
    stock,
    waste: [],
    foundations: emptyFoundations(),
    arrangements: [],
    isRepeat: false,
  };
}

const stockMove = ({ stock }: Position): Move => (stock.length > 0 ? DEAL : REDEAL);

const talonSize = (position: Position): number => position.stock.length + cardsIn(position, WASTE).length;

function judge(position: Position, move: Move): Move | Reason {
  if (!isTransfer(move)) {
    if (move.kind === stockMove(position).kind && talonSize(position) > 0) return move;
    return position.stock.length > 0 ? "stock-remains" : "empty-stock";
  }
  const judged = judgeTransfer(WAYS, position, move);
  if (typeof judged === "string") return judged;
  const target = targetOf(position, judged);
  if (target.role !== "column" || cardsIn(position, target).length > 0) return judged;
  const lifted = cardsIn(position, sourceOf(judged)).slice(-cardsMoved(position, judged));
  return rankOf(lifted[0]) === KING ? judged : "king-only";
}

function cardsMoved(position: Position, move: Transfer): number {
  if (move.kind !== "pile") return 1;
  if (position.piles[move.to].length > 0) return movedCount(position, move);
  return move.count ?? alternatingRun(position, move.from);
}

function apply(position: Position, move: Move, draw: number): void {
  if (isTransfer(move)) {
    transferCards(position, move, cardsMoved(position, move));
    const source = sourceOf(move);
    if (source.role === "column") turnUp(position, source.index);
  } else if (move.kind === "deal") {
    cardsIn(position, WASTE).push(...position.stock.splice(0, draw));
  } else {
    position.stock = cardsIn(position, WASTE).splice(0);
  }
}

function legalMoves(position: Position): Move[] {
  const moves = [...candidateMoves(WAYS, position), stockMove(position)];
  return moves.filter((move) => typeof judge(position, move) !== "string");
}

function ending(position: Position): "won" | Loss | null {
  if (talonSize(position) > 0) return null;
  if (allAreUp(position)) return "won";
  for (const move of candidateMoves(WAYS, position))
    if (typeof judge(position, move) !== "string") return null;
  return "no-moves";
}

function layoutFault(position: Position): string | null {
  if (talonSize(position) > TALON_SIZE) {
    return `the stock and the waste hold ${talonSize(position)} cards, and a deal gives them ${TALON_SIZE}`;
  }
  for (const [i, pile] of position.piles.entries()) {
    const hidden = position.faceDown[i];
    if (hidden >= COLUMNS) return `pile ${i + 1} has ${hidden} cards face down, and a deal gives it fewer`;
    if (hidden + alternatingRun(position, i) < pile.length)
      return `the face-up cards of pile ${i + 1} are not a run`;
  }
  return null;
}
