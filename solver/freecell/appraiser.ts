import { type Card, KING, rankOf, suitOf } from "../../engine/index.js";
import { countBits, lowestBit } from "../bits.js";
import { countOf, fromOf, type PackedMove, toOf } from "../packed-move.js";
import {
  ALL_CELLS,
  ALL_COLUMNS,
  type Board,
  COLUMNS,
  FIRST_CELL,
  FIRST_FOUNDATION,
  fits,
  PILE_SLOTS,
  PILES,
  pileAt,
  rowAt,
  SUIT_COUNT,
} from "./board.js";
import { OTHER_COLOUR, OTHER_COLOUR_TOO, SAME_COLOUR } from "./moves.js";
import type { Weights } from "./weights.js";

const SLOTS = COLUMNS * PILE_SLOTS;

/** Says how far a board looks from a win. It keeps sums for each slot, and looks again only at cards that have moved. */
export class Appraiser {
  /** No win takes fewer moves to columns and cells than this, from the position last appraised. */
  movesNeeded = 0;
  private readonly board: Board;
  private readonly weights: Weights;
  private roomCost = 0;
  /** What one more card on each pile costs, by covering cards that the foundations will soon want. */
  private readonly burdens = new Int32Array(PILES);
  // Each of these is about a slot's card and all that lie under it.
  private readonly costs = new Int32Array(SLOTS);
  /** For each suit, the set of ranks. */
  private readonly ranks = new Uint16Array(SLOTS * SUIT_COUNT);
  /** How many runs have to move. */
  private readonly blockers = new Uint8Array(SLOTS);
  /** Whether the slot's own run is one of them. */
  private readonly blocks = new Uint8Array(SLOTS);

  /** A board has one appraiser at a time: a new one replaces the last. */
  constructor(board: Board, weights: Weights) {
    this.board = board;
    this.weights = weights;
    for (let column = 0; column < COLUMNS; column++) board.settled[column] = column * PILE_SLOTS;
  }

  cost(): number {
    this.roomCost = this.costOfRoom(this.board.empty);
    return this.costOfColumns() + this.costOfCells() + this.roomCost + this.costOfFoundations();
  }

  /** About what a move would add to the cost just found. It is several times quicker than playing the move. */
  guess(move: PackedMove): number {
    const { board, burdens } = this;
    const from = fromOf(move);
    const to = toOf(move);
    const count = countOf(move);
    const left = board.tops[from] - count;
    const card = board.cards[left + 1];
    const empty = (board.empty & ~(1 << to)) | (rowAt(left) === 0 ? 1 << from : 0);
    return (
      this.guessLeaving(left, count) +
      this.guessArriving(to, card, count) +
      (this.costOfRoom(empty) - this.roomCost) +
      count * (burdens[to] - burdens[from])
    );
  }

  private guessLeaving(left: number, count: number): number {
    const { board, weights, costs } = this;
    if (pileAt(left) >= FIRST_CELL) return weights.fromCell - this.costInCell(board.cards[left + 1]);
    const change = costs[left] - costs[left + count];
    const bared = board.cards[left];
    if (bared === 0) return change;
    if (board.isNext(bared)) return change + weights.baresNext - (costs[left] - costs[left - 1]);
    if (fits(bared, board.cards[left + 1])) return change + weights.splitsRun;
    return hasPlace(board, bared) ? change + weights.baresMovable : change;
  }

  private guessArriving(to: number, card: Card, count: number): number {
    const { weights, ranks } = this;
    if (to >= FIRST_FOUNDATION) return weights.goesUp;
    if (to >= FIRST_CELL) return weights.toCell + this.costInCell(card);
    const top = this.board.tops[to];
    if (rowAt(top) === 0) return count * weights.card + weights.toColumn + this.costOfColumn(rankOf(card));
    const cost = count * weights.card - (this.board.isNext(this.board.cards[top]) ? weights.keptBack : 0);
    const under = top * SUIT_COUNT;
    const lower = (1 << rankOf(card)) - 1;
    if (((ranks[under] | ranks[under + 1] | ranks[under + 2] | ranks[under + 3]) & lower) === 0) return cost;
    const startsBlocking = this.blocks[top] === 0 && (ranks[under + suitOf(card)] & lower) !== 0;
    return cost + count * weights.followerOverLower + (startsBlocking ? weights.overOwnSuit : 0);
  }

  private costOfColumn(firstRank: number): number {
    return this.weights.column + this.weights.columnByRank * (KING - firstRank);
  }

  private costOfColumns(): number {
    const { tops, settled } = this.board;
    let cost = 0;
    let blockers = 0;
    for (let column = 0; column < COLUMNS; column++) {
      const top = tops[column];
      while (settled[column] < top) this.appraiseSlot(++settled[column]);
      cost += this.costs[top];
      blockers += this.blockers[top];
    }
    this.movesNeeded = blockers;
    return cost;
  }

  private appraiseSlot(slot: number): void {
    const { ranks, weights } = this;
    const { cards } = this.board;
    const rank = rankOf(cards[slot]);
    const suit = suitOf(cards[slot]);
    const under = (slot - 1) * SUIT_COUNT;
    let ranksUnder = 0;
    for (let each = 0; each < SUIT_COUNT; each++) {
      ranksUnder |= ranks[under + each];
      ranks[under + SUIT_COUNT + each] = ranks[under + each];
    }
    ranks[under + SUIT_COUNT + suit] |= 1 << rank;

    const lower = (1 << rank) - 1;
    const isOverLower = (ranksUnder & lower) !== 0;
    const isOverOwnSuit = (ranks[under + suit] & lower) !== 0;
    const follows = fits(cards[slot - 1], cards[slot]);
    const runBlocks = follows && this.blocks[slot - 1] === 1;
    const startsBlocking = isOverOwnSuit && !runBlocks;

    let cost = weights.card;
    if (startsBlocking) cost += weights.overOwnSuit;
    if (rowAt(slot) === 1) cost += this.costOfColumn(rank);
    else if (follows) cost += isOverLower ? weights.followerOverLower : 0;
    else cost += weights.run + (isOverLower ? this.costOfBurying(under, rank, suit, ranksUnder) : 0);

    this.costs[slot] = this.costs[slot - 1] + cost;
    this.blocks[slot] = runBlocks || isOverOwnSuit ? 1 : 0;
    this.blockers[slot] = this.blockers[slot - 1] + (startsBlocking ? 1 : 0);
  }

  /** For the first card of a run that lies over a lower card. */
  private costOfBurying(under: number, rank: number, suit: number, ranksUnder: number): number {
    const { ranks, weights } = this;
    const cost =
      weights.overLower +
      weights.overLowerByRank * (rank - lowestBit(ranksUnder)) +
      weights.overLowerByCard * countBits(ranksUnder & ((1 << rank) - 1));
    if (rank === KING) return cost + weights.kingOverCards;
    const one = (ranks[under + (suit ^ OTHER_COLOUR)] >> (rank + 1)) & 1;
    const other = (ranks[under + (suit ^ OTHER_COLOUR_TOO)] >> (rank + 1)) & 1;
    return cost + (one ^ other) * weights.overOneFit + (one & other) * weights.overBothFits;
  }

  private costOfCells(): number {
    const { board, weights } = this;
    let cost = 0;
    for (let cell = FIRST_CELL; cell < FIRST_FOUNDATION; cell++) {
      const card = board.cards[board.tops[cell]];
      if (card !== 0) cost += this.costInCell(card) + (hasPlace(board, card) ? weights.cellThatFits : 0);
    }
    return cost;
  }

  private costInCell(card: Card): number {
    const { weights } = this;
    const wait = rankOf(card) - this.board.rankUp(suitOf(card));
    return weights.card + weights.cell + weights.cellByRank * rankOf(card) + weights.cellByWait * wait;
  }

  private costOfRoom(empty: number): number {
    const { weights } = this;
    const columns = countBits(empty & ALL_COLUMNS);
    const cells = countBits(empty & ALL_CELLS);
    const cost = (columns === 0 ? weights.noColumn : 0) + (cells === 0 ? weights.noCell : 0);
    if (columns + cells > 2) return cost;
    if (columns + cells === 2) return cost + weights.roomForTwo;
    return cost + (columns + cells === 1 ? weights.roomForOne : weights.noRoom);
  }

  private costOfFoundations(): number {
    const { board, weights, burdens } = this;
    for (let pile = 0; pile < FIRST_FOUNDATION; pile++) burdens[pile] = 0;
    let cost = 0;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const rank = board.rankUp(suit);
      if (board.pileWithNext(suit) >= 0) cost += weights.keptBack;
      const next = (suit << 4) + rank + 1;
      if (rank < KING) cost += this.costOfCover(next, weights.overNext);
      if (rank + 1 < KING) cost += this.costOfCover(next + 1, weights.overSecond);
    }
    const gap =
      board.rankUp(0) +
      board.rankUp(SAME_COLOUR) -
      board.rankUp(OTHER_COLOUR) -
      board.rankUp(OTHER_COLOUR_TOO);
    return cost + weights.colourGapByRank * Math.abs(gap);
  }

  private costOfCover(card: Card, weight: number): number {
    const slot = this.board.slots[card];
    if (pileAt(slot) >= COLUMNS) return 0;
    this.burdens[pileAt(slot)] += weight;
    return weight * (this.board.tops[pileAt(slot)] - slot);
  }
}

/** Whether a card fits the top of some column. */
function hasPlace(board: Board, card: Card): boolean {
  if (rankOf(card) === KING) return false;
  return board.isOpen((card + 1) ^ (OTHER_COLOUR << 4)) || board.isOpen((card + 1) ^ (OTHER_COLOUR_TOO << 4));
}
