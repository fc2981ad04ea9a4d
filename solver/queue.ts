import { grown } from "./grown.js";

const BUCKETS = 1 << 15;
const OFFSET = 1 << 11;
const NONE = 0;

/** A priority queue for small whole costs, with one linked list for each cost. */
export class BucketQueue {
  /** The entry that {@link BucketQueue.pop} last took. Fields, because a new object each time is too slow. */
  cost = 0;
  value = 0;
  detail = 0;
  private readonly heads = new Int32Array(BUCKETS);
  private entries: Int32Array = new Int32Array(1 << 12);
  private end = 3;
  private lowest = BUCKETS;
  private highest = 0;

  /** The lowest cost pushed since the queue was cleared, as long as nothing has been popped. */
  get lowestCost(): number {
    return this.lowest - OFFSET;
  }

  push(cost: number, value: number, detail: number): void {
    const bucket = Math.min(Math.max(cost + OFFSET, 0), BUCKETS - 1);
    const entry = this.end;
    this.end += 3;
    if (this.end > this.entries.length) this.entries = grown(this.entries, this.end);
    this.entries[entry] = this.heads[bucket];
    this.entries[entry + 1] = value;
    this.entries[entry + 2] = detail;
    this.heads[bucket] = entry;
    if (bucket < this.lowest) this.lowest = bucket;
    if (bucket > this.highest) this.highest = bucket;
  }

  /** Takes the cheapest entry, newest first among equals, and says whether there was one. */
  pop(): boolean {
    while (this.lowest <= this.highest && this.heads[this.lowest] === NONE) this.lowest++;
    if (this.lowest > this.highest) return false;
    const entry = this.heads[this.lowest];
    this.heads[this.lowest] = this.entries[entry];
    this.cost = this.lowest - OFFSET;
    this.detail = this.entries[entry + 2];
    this.value = this.entries[entry + 1];
    return true;
  }

  clear(): void {
    this.heads.fill(NONE, this.lowest, this.highest + 1);
    this.end = 3;
    this.lowest = BUCKETS;
    this.highest = 0;
  }
}
