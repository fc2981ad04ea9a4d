import { ACE, type Card, continuesRun, KING, makeCard, rankOf, SUITS, suitOf } from "../card.js";
import { foundationMove, type Move, type PileMove, REDEAL } from "../move.js";
import { moveCards, type Position, runLength, topOf } from "../position.js";
import type { Reason } from "../reasons.js";
import type { Loss, Rules } from "../rules.js";
import { judgeRunMove, legalPileMoves, refuseSource, suitRuns } from "./runs.js";

const PACKET_SIZE = 4;
const RANKS_DEALT = KING - ACE;

/** The rules of Päckchen. */
export const paeckchen: Rules = {
  ...suitRuns,
  game: "paeckchen",
  // Its stock holds no cards, and is the place to ask for a redeal.
  piles: { stock: 1, waste: 0, cell: 0, foundation: SUITS.length, column: RANKS_DEALT },
  hidesCards: false,
  decidedByDeal: true,
  buildsFoundations: true,
  cardsPerDeal: 0,
  deck: Array.from({ length: SUITS.length * RANKS_DEALT }, (_, index) =>
    makeCard((index % RANKS_DEALT) + 2, Math.floor(index / RANKS_DEALT)),
  ),
  open,
  stockMove: () => REDEAL,
  judge,
  apply,
  legalMoves,
  ending,
  score: () => null,
};

function open(deck: readonly Card[]): Position {
  const foundations = Array.from(SUITS, (_, suit) => [makeCard(ACE, suit)]);
  const position: Position = {
    piles: [],
    faceDown: [],
    stock: [],
    foundations,
    arrangements: [],
    isRepeat: false,
  };
  dealPackets(position, deck);
  return position;
}

function dealPackets(position: Position, cards: readonly Card[]): void {
  position.piles = [];
  position.faceDown = [];
  for (let i = 0; i < cards.length; i += PACKET_SIZE) {
    // A replay deals many packets, and a literal is much quicker than a slice.
    const isFull = i + PACKET_SIZE <= cards.length;
    position.piles.push(isFull ? [cards[i], cards[i + 1], cards[i + 2], cards[i + 3]] : cards.slice(i));
    position.faceDown.push(0);
  }
  position.isRepeat = position.arrangements.some(
    (earlier) => earlier.length === cards.length && earlier.every((card, i) => card === cards[i]),
  );
  position.arrangements.push(cards);
}

function judge(position: Position, move: Move): Move | Reason {
  switch (move.kind) {
    case "pile":
      return judgePacketMove(position, move);
    case "foundation":
      return refuseSource(position, move.from) ?? (isNext(position, move.from) ? move : "not-next");
    case "redeal":
      return hasMove(position) ? "moves-remain" : move;
    default:
      return "wrong-game";
  }
}

function judgePacketMove(position: Position, move: PileMove): Move | Reason {
  const judged = judgeRunMove(position, move, runLength);
  if (judged === "no-such-pile" || judged === "empty-pile" || judged === "same-pile") return judged;
  const target = position.piles[move.to];
  if (target.length === 0) return "empty-packet";
  if (judged === "not-a-run" || judged === "wrong-count") return judged;
  return suitOf(topOf(target)) === suitOf(topOf(position.piles[move.from])) ? judged : "wrong-suit";
}

function isNext({ piles, foundations }: Position, from: number): boolean {
  const card = topOf(piles[from]);
  return continuesRun(card, topOf(foundations[suitOf(card)]));
}

/** Every card is unique, so only a run's highest card can find its successor on top of another packet. */
function hasMove(position: Position): boolean {
  const { piles } = position;
  const topRanksBySuit = [0, 0, 0, 0];
  const wantedRanksBySuit = [0, 0, 0, 0];
  for (let from = 0; from < piles.length; from++) {
    if (piles[from].length === 0) continue;
    const top = topOf(piles[from]);
    const suit = suitOf(top);
    topRanksBySuit[suit] |= 1 << rankOf(top);
    wantedRanksBySuit[suit] |= 1 << (rankOf(top) + runLength(position, from));
    if (isNext(position, from) || topRanksBySuit[suit] & wantedRanksBySuit[suit]) return true;
  }
  return false;
}

function apply(position: Position, move: Move): void {
  if (move.kind === "pile") {
    moveCards(position, move);
  } else if (move.kind === "foundation") {
    const card = position.piles[move.from].pop() as Card;
    position.foundations[suitOf(card)].push(card);
  } else {
    const gathered: Card[] = [];
    for (let from = position.piles.length - 1; from >= 0; from--) {
      const pile = position.piles[from];
      for (let i = 0; i < pile.length; i++) gathered.push(pile[i]);
    }
    dealPackets(position, gathered);
  }
}

function legalMoves(position: Position): Move[] {
  const moves: Move[] = position.piles
    .map((_, from) => foundationMove(from))
    .filter((move) => judge(position, move) === move);
  moves.push(...legalPileMoves(position, judge));
  return moves.length > 0 ? moves : [REDEAL];
}

function ending({ foundations, isRepeat }: Position): "won" | Loss | null {
  if (isRepeat) return "repeated-deal";
  for (let suit = 0; suit < foundations.length; suit++) if (foundations[suit].length < KING) return null;
  return "won";
}
