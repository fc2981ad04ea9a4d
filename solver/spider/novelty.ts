import { SeenHashes } from "./seen.js";

const COLUMNS_PER_POSITION = 64;

/**
 * Keeps a beam from filling up with the same few columns in every combination. A position is stale if each column
 * that it makes has already been met beside the same face-down cards.
 */
export class Novelty {
  private readonly met = new SeenHashes();

  reset(width: number): void {
    this.met.reset(width * COLUMNS_PER_POSITION);
  }

  /** Notes a column, and says whether it is new. */
  meet(pattern: number, columnHash: number): boolean {
    return this.met.add((pattern + columnHash) | 0);
  }

  /** Notes the two columns that a move makes, and says whether either is new. */
  meetBoth(pattern: number, left: number, built: number): boolean {
    const leavesNew = this.meet(pattern, left);
    return this.meet(pattern, built) || leavesNew;
  }
}
