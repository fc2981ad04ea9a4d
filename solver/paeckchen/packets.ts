import {
  type Card,
  foundationMove,
  type Move,
  type Position,
  pileMove,
  suitOf,
  topOf,
} from "../../engine/index.js";

const NO_CARD = 0;
const PACKETS = 12;
/** Cells below this one hold, for each card, the card under it. */
const TOPS = 64;
const FOUNDATIONS = TOPS + PACKETS;
const SIZE = FOUNDATIONS + 4;

/** A Päckchen position between two redeals, with the moves that reached it. */
export class Packets {
  private constructor(
    private readonly cells: Uint8Array,
    readonly line: Move[],
  ) {}

  static of({ piles, foundations }: Position): Packets {
    const cells = new Uint8Array(SIZE);
    piles.forEach((pile, packet) => {
      for (const card of pile) {
        cells[card] = cells[TOPS + packet];
        cells[TOPS + packet] = card;
      }
    });
    cells.set(foundations.map(topOf), FOUNDATIONS);
    return new Packets(cells, []);
  }

  /** Equal for equal positions. */
  get key(): string {
    return String.fromCharCode.apply(null, this.cells as unknown as number[]);
  }

  isOnFoundation(card: Card): boolean {
    return card <= this.cells[FOUNDATIONS + suitOf(card)];
  }

  /** Makes every foundation move, and every move of a run whose highest card `mayMove`, until none is left. */
  settle(mayMove: (head: Card) => boolean): this {
    for (let made = -1; made < this.line.length; ) {
      made = this.line.length;
      for (let packet = 0; packet < PACKETS; packet++) {
        this.fillFoundations(packet);
        if (this.target(packet) >= 0 && mayMove(this.head(packet))) this.moveRun(packet);
      }
    }
    return this;
  }

  /** The position after each possible move of a run. */
  successors(): Packets[] {
    const successors: Packets[] = [];
    for (let packet = 0; packet < PACKETS; packet++) {
      if (this.target(packet) < 0) continue;
      const successor = new Packets(this.cells.slice(), this.line.slice());
      successor.moveRun(packet);
      successors.push(successor);
    }
    return successors;
  }

  /** The highest card of a packet's top run. */
  private head(packet: number): Card {
    let card = this.cells[TOPS + packet];
    while (this.cells[card] === card + 1) card++;
    return card;
  }

  /** The one packet that a packet's run can go to, or -1. */
  private target(packet: number): number {
    if (this.cells[TOPS + packet] === NO_CARD) return -1;
    const wanted = this.head(packet) + 1;
    for (let other = 0; other < PACKETS; other++) if (this.cells[TOPS + other] === wanted) return other;
    return -1;
  }

  private moveRun(from: number): void {
    const { cells } = this;
    const head = this.head(from);
    const to = this.target(from);
    cells[TOPS + to] = cells[TOPS + from];
    cells[TOPS + from] = cells[head];
    cells[head] = head + 1;
    this.line.push(pileMove(from, to));
  }

  private fillFoundations(packet: number): void {
    const { cells } = this;
    for (
      let card = cells[TOPS + packet];
      this.isOnFoundation(card - 1) && card !== NO_CARD;
      card = cells[TOPS + packet]
    ) {
      cells[FOUNDATIONS + suitOf(card)] = card;
      cells[TOPS + packet] = cells[card];
      cells[card] = NO_CARD;
      this.line.push(foundationMove(packet));
    }
  }
}
