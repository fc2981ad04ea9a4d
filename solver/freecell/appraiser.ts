import { KING, rankOf, suitOf } from "../../engine/index.js";
import { countBits, lowestBit } from "./bits.js";
import {
  ALL_CELLS,
  ALL_COLUMNS,
  type Board,
  COLUMNS,
  FIRST_CELL,
  FIRST_FOUNDATION,
  fits,
  PILE_SLOTS,
  pileAt,
  rowAt,
  SUIT_COUNT,
} from "./board.js";
import { OTHER_COLOUR, OTHER_COLOUR_TOO } from "./moves.js";
import type { Weights } from "./weights.js";

const SLOTS = COLUMNS * PILE_SLOTS;

/** Says how far a board looks from a win. It keeps sums for each slot, and looks again only at cards that have moved. */
export class Appraiser {
  /** No win takes fewer moves to columns and cells than this, from the position last appraised. */
  movesNeeded = 0;
  private readonly board: Board;
  private readonly weights: Weights;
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
    return this.costOfColumns() + this.costOfRoom() + this.costOfFoundations();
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
    if (isOverOwnSuit) cost += weights.cardOverOwnSuit;
    if (startsBlocking) cost += weights.overOwnSuit;
    if (rowAt(slot) === 1) cost += weights.column + weights.columnByRank * (KING - rank);
    else if (follows) cost += isOverLower ? weights.followerOverLower : 0;
    else cost += weights.run + (isOverLower ? this.costOfBurying(under, rank, suit, ranksUnder) : 0);

    this.costs[slot] = this.costs[slot - 1] + cost;
    this.blocks[slot] = runBlocks || isOverOwnSuit ? 1 : 0;
    this.blockers[slot] = this.blockers[slot - 1] + (startsBlocking ? 1 : 0);
  }

  /** For the first card of a run that lies over a lower card. */
  private costOfBurying(under: number, rank: number, suit: number, ranksUnder: number): number {
    const { ranks, weights } = this;
    const cost = weights.overLower + weights.overLowerByRank * (rank - lowestBit(ranksUnder));
    if (rank === KING) return cost + weights.kingOverCards;
    const one = (ranks[under + (suit ^ OTHER_COLOUR)] >> (rank + 1)) & 1;
    const other = (ranks[under + (suit ^ OTHER_COLOUR_TOO)] >> (rank + 1)) & 1;
    return cost + (one ^ other) * weights.overOneFit + (one & other) * weights.overBothFits;
  }

  private costOfRoom(): number {
    const { board, weights } = this;
    const room = countBits(board.empty & (ALL_COLUMNS | ALL_CELLS));
    let cost = 0;
    if (room === 0) cost = weights.noRoom;
    else if (room === 1) cost = weights.roomForOne;
    else if (room === 2) cost = weights.roomForTwo;
    for (let cell = FIRST_CELL; cell < FIRST_FOUNDATION; cell++) {
      const card = board.cards[board.tops[cell]];
      if (card === 0) continue;
      cost += weights.card + weights.cell + weights.cellByRank * rankOf(card);
      if (rankOf(card) === KING) continue;
      if (this.isOpen((card + 1) ^ (OTHER_COLOUR << 4)) || this.isOpen((card + 1) ^ (OTHER_COLOUR_TOO << 4)))
        cost += weights.cellThatFits;
    }
    return cost;
  }

  private costOfFoundations(): number {
    const { board, weights } = this;
    let cost = 0;
    let nearest = PILE_SLOTS;
    let lowest = KING;
    let highest = 0;
    for (let suit = 0; suit < SUIT_COUNT; suit++) {
      const rank = board.rankUp(suit);
      if (rank < lowest) lowest = rank;
      if (rank > highest) highest = rank;
      if (rank === KING) continue;
      const next = (suit << 4) + rank + 1;
      const cover = this.cardsOver(next);
      if (cover < nearest) nearest = cover;
      cost += weights.overNext * cover;
      if (rank + 1 < KING) cost += weights.overSecond * this.cardsOver(next + 1);
    }
    return lowest === KING ? 0 : cost + weights.overNearest * nearest + weights.spread * (highest - lowest);
  }

  private cardsOver(card: number): number {
    const slot = this.board.slots[card];
    return this.board.tops[pileAt(slot)] - slot;
  }

  /** Whether a card is the top of a column. */
  private isOpen(card: number): boolean {
    const slot = this.board.slots[card];
    return pileAt(slot) < COLUMNS && this.board.tops[pileAt(slot)] === slot;
  }
}
