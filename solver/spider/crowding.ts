const PATTERN_BITS = 10;
const SHARE = 0.1;

/**
 * Keeps a beam varied. Positions with the same face-down cards tend to fail together, so once a pattern
 * has its share of the beam, further ones wait their turn at a higher cost.
 */
export class Crowding {
  private readonly counts = new Int32Array(1 << PATTERN_BITS);
  private limit = 0;

  reset(width: number): void {
    this.counts.fill(0);
    this.limit = Math.ceil(width * SHARE);
  }

  isFull(pattern: number): boolean {
    return this.counts[pattern >>> (32 - PATTERN_BITS)] >= this.limit;
  }

  add(pattern: number): void {
    this.counts[pattern >>> (32 - PATTERN_BITS)]++;
  }
}
