import { cardsIn, type Position, WASTE } from "../../engine/index.js";
import { countBits, lowestBit } from "../bits.js";
import { ALL_KINDS, type Bit, below, bitOf, HALF_B, inA, inB, KINGS, kindOf, uncovered } from "./cards.js";

export const COLUMNS = 7;
/** The bits that one column takes in {@link Table.depths}. */
const DEPTH_BITS = 3;

/** A card and where it goes: to its foundation if `UP` is set, and else onto a column. Draws are implied. */
export type Step = number;
export const UP = 64;
export const STEP_BITS = 7;
export const STEP_MASK = (1 << STEP_BITS) - 1;
export const cardIn = (step: Step): Bit => step & (UP - 1);

/** What never changes during a search. */
export interface Deal {
  /** How many cards a draw takes. */
  readonly draw: number;
  /** For each column, its face-down cards and then its base. */
  readonly stacks: readonly (readonly Bit[])[];
  /** The waste from the bottom, and then the stock. */
  readonly talon: readonly Bit[];
  /** For each card in a stack its column, and for each in the talon its index. */
  readonly places: readonly number[];
}

function dealOf(position: Position, draw: number): Deal {
  const stacks = position.piles.map((pile, i) => pile.slice(0, position.faceDown[i] + 1).map(bitOf));
  const talon = cardsIn(position, WASTE).concat(position.stock).map(bitOf);
  const places: number[] = Array(2 * HALF_B).fill(0);
  for (let column = 0; column < COLUMNS; column++) for (const card of stacks[column]) places[card] = column;
  for (let index = 0; index < talon.length; index++) places[talon[index]] = index;
  return { draw, stacks, talon, places };
}

/**
 * A position as sets of cards. Which of two twins a card lies on never decides a game, since the run on one can cross
 * over whenever the other is uncovered. So no step says it, and it is kept only to count such moves.
 */
export class Table {
  /** The face-up cards of the columns. */
  shownA = 0;
  shownB = 0;
  /** Those that lie where they were dealt, so that moving one turns up a card or empties a column. */
  basesA = 0;
  basesB = 0;
  upA = 0;
  upB = 0;
  talonA = 0;
  talonB = 0;
  /** The same cards, as a bit for each index of the deal's talon. */
  talon = 0;
  wasteSize = 0;
  /** How many cards are left of each stack. */
  depths = 0;
  emptyColumns = 0;
  /** The kinds for which it is settled which twin they lie on. A card that had the choice has not made it yet. */
  settled = 0;
  /** Those of them whose cards lie on the twin from the other half. */
  crossed = 0;

  constructor(public deal: Deal) {}

  static of(position: Position, draw: number): Table {
    const table = new Table(dealOf(position, draw));
    for (const [column, pile] of position.piles.entries()) {
      for (let row = position.faceDown[column] + 1; row < pile.length; row++) {
        const card = bitOf(pile[row]);
        table.show(card);
        table.settle(kindOf(card), card < HALF_B !== bitOf(pile[row - 1]) < HALF_B);
      }
      table.depths += table.deal.stacks[column].length << (column * DEPTH_BITS);
      table.turnUp(column);
    }
    for (const foundation of position.foundations) {
      for (const card of foundation) {
        table.upA |= inA(bitOf(card));
        table.upB |= inB(bitOf(card));
      }
    }
    for (const card of table.deal.talon) {
      table.talonA |= inA(card);
      table.talonB |= inB(card);
    }
    table.talon = (1 << table.deal.talon.length) - 1;
    table.wasteSize = cardsIn(position, WASTE).length;
    return table;
  }

  copyFrom(other: Table): this {
    this.deal = other.deal;
    this.shownA = other.shownA;
    this.shownB = other.shownB;
    this.basesA = other.basesA;
    this.basesB = other.basesB;
    this.upA = other.upA;
    this.upB = other.upB;
    this.talonA = other.talonA;
    this.talonB = other.talonB;
    this.talon = other.talon;
    this.wasteSize = other.wasteSize;
    this.depths = other.depths;
    this.emptyColumns = other.emptyColumns;
    this.settled = other.settled;
    this.crossed = other.crossed;
    return this;
  }

  copy(): Table {
    return new Table(this.deal).copyFrom(this);
  }

  depthOf(column: number): number {
    return (this.depths >> (column * DEPTH_BITS)) & ((1 << DEPTH_BITS) - 1);
  }

  isBase(card: Bit): boolean {
    return ((card < HALF_B ? this.basesA : this.basesB) & kindOf(card)) !== 0;
  }

  isInTalon(card: Bit): boolean {
    return ((card < HALF_B ? this.talonA : this.talonB) & kindOf(card)) !== 0;
  }

  /** How many face-down cards lie under a base. */
  hiddenUnder(base: Bit): number {
    return this.depthOf(this.deal.places[base]) - 1;
  }

  /** The kinds of which a card is at the top of a column. */
  openKinds(): number {
    return uncovered(this.shownA, this.shownB, this.shownA & ~this.basesA, this.shownB & ~this.basesB);
  }

  /** The kinds that some column takes. */
  fittingKinds(open: number): number {
    return below(open) | (this.emptyColumns > 0 ? KINGS : 0);
  }

  /** The indexes of the talon's cards that draws alone can bring to the top of the waste. */
  drawable(): number {
    const { draw } = this.deal;
    if (draw === 1) return this.talon;
    let indexes = 0;
    for (let rest = this.talon, count = 1; rest !== 0; count++) {
      const index = rest & -rest;
      rest ^= index;
      const comesThisPass = count >= this.wasteSize && (count - this.wasteSize) % 3 === 0;
      if (comesThisPass || count % 3 === 0 || rest === 0) indexes |= index;
    }
    return indexes;
  }

  /** The size of the waste when a card of the talon is on top. */
  wasteSizeAt(card: Bit): number {
    return countBits(this.talon & ((2 << this.deal.places[card]) - 1));
  }

  /** How often the stock must be pressed until a drawable card is on top. */
  drawsTo(card: Bit): number {
    const { draw } = this.deal;
    const size = countBits(this.talon);
    const goal = this.wasteSizeAt(card);
    const ahead = goal - this.wasteSize;
    if (ahead >= 0 && (ahead % draw === 0 || goal === size)) return Math.ceil(ahead / draw);
    return Math.ceil((size - this.wasteSize) / draw) + 1 + Math.ceil(goal / draw);
  }

  /** The moves of a step, with its draws or its crossing, other than a move up: a win has as many of those by any line. */
  costOf(step: Step): number {
    const card = cardIn(step);
    if (this.isInTalon(card)) return this.drawsTo(card) + (step & UP ? 0 : 1);
    return step & UP && !this.isCovered(card) ? 0 : 1;
  }

  isWon(): boolean {
    return (this.upA & this.upB) === ALL_KINDS;
  }

  /** With no card face down and every card within reach, the lowest card can always go up. */
  isAsGoodAsWon(): boolean {
    return this.depths === 0 && (this.deal.draw === 1 || countBits(this.talon) <= 1);
  }

  /** Takes a legal step. */
  play(step: Step): void {
    const card = cardIn(step);
    const a = inA(card);
    const b = inB(card);
    const isKing = ((a | b) & KINGS) !== 0;
    if (!(step & UP)) this.seat(card);
    else if (!this.isInTalon(card)) this.clear(card);
    if (this.isInTalon(card)) {
      this.wasteSize = this.wasteSizeAt(card) - 1;
      this.talon ^= 1 << this.deal.places[card];
      this.talonA ^= a;
      this.talonB ^= b;
    } else if (this.isBase(card)) {
      const column = this.deal.places[card];
      this.basesA ^= a;
      this.basesB ^= b;
      this.depths -= 1 << (column * DEPTH_BITS);
      this.turnUp(column);
    } else if (step & UP) {
      if (isKing) this.emptyColumns++;
    } else {
      this.upA ^= a;
      this.upB ^= b;
    }
    if (step & UP) {
      this.shownA &= ~a;
      this.shownB &= ~b;
      this.upA |= a;
      this.upB |= b;
    } else {
      this.show(card);
      if (isKing) this.emptyColumns--;
    }
  }

  /** Whether a run lies on a face-up card, and would have to cross to its twin. */
  private isCovered(card: Bit): boolean {
    const lyingA = this.shownA & ~this.basesA;
    const lyingB = this.shownB & ~this.basesB;
    const own = card < HALF_B ? lyingA : lyingB;
    const other = card < HALF_B ? lyingB : lyingA;
    return (((own & ~this.crossed) | (other & this.crossed)) & this.settled & below(kindOf(card))) !== 0;
  }

  /** Notes where a card is about to be laid. If its twin lies somewhere already, that has decided it. */
  private seat(card: Bit): void {
    const kind = kindOf(card);
    if (((this.shownA & ~this.basesA) | (this.shownB & ~this.basesB)) & kind) return;
    const onA = (below(this.shownA) & kind) !== 0;
    const onB = (below(this.shownB) & kind) !== 0;
    if (onA && onB) this.settled &= ~kind;
    else this.settle(kind, card < HALF_B === onB);
  }

  /** Notes that whatever could lie on a card that is about to go up lies on its twin. */
  private clear(card: Bit): void {
    const kind = below(kindOf(card));
    if (this.shownA & ~this.basesA & kind) this.settle(kind, card < HALF_B);
    else if (this.shownB & ~this.basesB & kind) this.settle(kind, card >= HALF_B);
  }

  private settle(kind: number, isCrossed: boolean): void {
    this.settled |= kind;
    this.crossed = isCrossed ? this.crossed | kind : this.crossed & ~kind;
  }

  private show(card: Bit): void {
    this.shownA |= inA(card);
    this.shownB |= inB(card);
  }

  /** Makes the top of a stack its base. A King on the bare table is none, since it has nowhere better to go. */
  private turnUp(column: number): void {
    const depth = this.depthOf(column);
    if (depth === 0) {
      this.emptyColumns++;
      return;
    }
    const card = this.deal.stacks[column][depth - 1];
    this.show(card);
    if (depth === 1 && kindOf(card) & KINGS) {
      this.depths -= 1 << (column * DEPTH_BITS);
    } else {
      this.basesA |= inA(card);
      this.basesB |= inB(card);
    }
  }
}

export const talonCard = ({ deal }: Table, indexes: number): Bit => deal.talon[lowestBit(indexes)];
