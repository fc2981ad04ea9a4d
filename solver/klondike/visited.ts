import { countBits } from "../bits.js";
import type { Table } from "./table.js";

const WORDS = 4;
const FIRST_SLOTS = 1 << 10;
/** 256 MB. */
const MOST_SLOTS = 1 << 24;
const MOST_LOAD = 0.7;
const COST_BITS = 13;
const COST_MASK = (1 << COST_BITS) - 1;

/** The tables that a search has met. It compares them exactly, since a proof of loss rests on it. */
export class Visited {
  /** Three words of a slot name the table, and the fourth is its stamp: the era, and then the cost. */
  private slots = new Int32Array(FIRST_SLOTS * WORDS);
  private size = 0;
  /** A slot with a lower stamp than this is free, so that forgetting everything costs nothing. */
  private era = 1 << COST_BITS;

  get isFull(): boolean {
    return this.size >= MOST_SLOTS * MOST_LOAD;
  }

  clear(): void {
    this.era += 1 << COST_BITS;
    this.size = 0;
  }

  /**
   * Adds a table, and says whether it is new or was reached more cheaply than before.
   * @param wasteSize as much of the table's own as matters to the search.
   */
  add(table: Table, wasteSize: number, cost: number): boolean {
    if (this.size * WORDS >= this.slots.length * MOST_LOAD && !this.isFull) this.grow();
    // With the talon and the stacks known, the foundations say which cards are face up.
    const upB = countBits(table.upB & 0xffff) | (countBits(table.upB >>> 16) << 4);
    const stamp = this.era | Math.min(cost, COST_MASK);
    return this.insert(table.talon | (wasteSize << 24), table.depths | (upB << 21), table.upA, stamp);
  }

  private insert(first: number, second: number, third: number, stamp: number): boolean {
    const { slots, era } = this;
    let hash = (Math.imul(first, 0x9e3779b1) + Math.imul(second, 0x85ebca6b)) | 0;
    hash = Math.imul(hash ^ (hash >>> 15) ^ third, 0x2c1b3c6d);
    hash = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35);
    const mask = slots.length - 1;
    let at = ((hash >>> 8) * WORDS) & mask;
    for (; slots[at + 3] >= era; at = (at + WORDS) & mask) {
      if (slots[at] !== first || slots[at + 1] !== second || slots[at + 2] !== third) continue;
      if (slots[at + 3] <= stamp) return false;
      slots[at + 3] = stamp;
      return true;
    }
    slots[at] = first;
    slots[at + 1] = second;
    slots[at + 2] = third;
    slots[at + 3] = stamp;
    this.size++;
    return true;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    this.size = 0;
    for (let at = 0; at < old.length; at += WORDS) {
      if (old[at + 3] >= this.era) this.insert(old[at], old[at + 1], old[at + 2], old[at + 3]);
    }
  }
}
