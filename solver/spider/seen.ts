/** Remembers recent hashes. It may forget one or confuse two, which costs a beam search next to nothing. */
export class SeenHashes {
  private slots = new Int32Array(0);
  private shift = 0;

  /** Forgets everything, and makes room for about `count` hashes. */
  reset(count: number): void {
    this.shift = Math.clz32(count);
    const size = 2 ** (32 - this.shift);
    if (size > this.slots.length) this.slots = new Int32Array(size);
    else this.slots.fill(0, 0, size);
  }

  has(hash: number): boolean {
    return this.slots[Math.imul(hash, 0x9e3779b1) >>> this.shift] === (hash | 1);
  }

  /** Adds a hash, and says whether it is new. */
  add(hash: number): boolean {
    const slot = Math.imul(hash, 0x9e3779b1) >>> this.shift;
    if (this.slots[slot] === (hash | 1)) return false;
    this.slots[slot] = hash | 1;
    return true;
  }
}
