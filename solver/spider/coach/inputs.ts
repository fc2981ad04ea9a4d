let size = 0;

const single = (): number => size++;

/** Reserves a grid of inputs, and gives the index of a cell. Values past an edge count as the edge. */
function grid(rows: number, columns = 1): (row: number, column?: number) => number {
  const start = size;
  size += rows * columns;
  return (row, column = 0) =>
    start + (row < rows ? row : rows - 1) * columns + (column < columns ? column : columns - 1);
}

/** Two grids, for what means one thing before a turned card (0) and another before a deal (1). */
function byEnding(rows: number, columns: number): (dealing: number, row: number, column: number) => number {
  const cell = grid(rows, columns);
  const cells = rows * columns;
  size += cells;
  return (dealing, row, column) => dealing * cells + cell(row, column);
}

// What the network is told about a position: each input counts how often something occurs in it. The weights
// are stored in this order, so any change here calls for new training.
//
// A run is of one suit. A chain is one or more runs that fall by rank, whatever their suits. A break is the place
// where a chain lies on a face-up card. Depth is the number of chains above. Ranks count from 0 for the Ace.

/** Always 1. */
export const BIAS = single();

/** The whole table. */
export const DEALS_LEFT_BY_DEALING = grid(6, 2);
export const EMPTY_COLUMNS_BY_DEALS_LEFT = grid(5, 6);
export const COMPLETED_RUNS = grid(8);
export const DIFFERENT_TOP_RANKS = grid(11);
export const TENTHS_OF_UNSEEN_THAT_FIT_BY_DEALING = grid(9, 2);
export const TENTHS_OF_UNSEEN_THAT_RECEIVE_BY_DEALING = grid(9, 2);
/** Plain totals, which are learned soonest. A joint is the place where two runs of a chain meet. */
export const FACE_DOWN = single();
export const JOINTS = single();
export const BREAKS = single();

/** What plain moves could still achieve before a card is turned up; see prospects.ts. */
export const MENDABLE_BREAKS = single();
export const TURNABLE_BY_EMPTIABLE = grid(5, 4);
export const EMPTIABLE_BY_DEALS_LEFT = grid(4, 6);
export const UNCOVERABLE_RANKS = grid(13);

/** Each suit: how many of its ranks are not to be had from the top chains, the top two, or any. */
export const MISSING_RANKS_BY_REACH = grid(8, 3);

/** Each column. */
export const FACE_DOWN_BY_CHAINS = grid(6, 7);
export const RUNS_BY_HAS_FACE_DOWN = grid(12, 2);
export const TOP_RANK_BY_IS_REPEAT = byEnding(13, 2);
export const FOOT_RANK_BY_CHAINS = grid(13, 3);
export const RANK_ON_FACE_DOWN_BY_CHAINS = grid(13, 2);
export const KING_OVER_FACE_DOWN = grid(6);
/** To clear the column now: how many more empty columns that takes than there are, and how many stay filled. */
export const SHORTFALL_BY_FACE_DOWN = byEnding(5, 4);
export const SPACES_SPENT_BY_FACE_DOWN = byEnding(4, 3);
export const TOP_CHAIN_SHORTFALL_BY_WHAT_IS_UNDER = byEnding(4, 3);

/** Each chain. */
export const BREAK_HEAD_BY_DEPTH = grid(13, 3);
export const BREAK_COVERS_BY_DEPTH = grid(13, 3);
export const BREAK_KIND_BY_DEPTH = grid(4, 3);
export const NEAREST_PLACE_BY_DEPTH = byEnding(5, 4);
export const UNSEEN_PLACES_BY_NEAREST_PLACE = grid(6, 3);
export const CHAIN_RUNS_BY_DEPTH = byEnding(5, 3);

/** Each run. Its cover is 0 on top, 1 elsewhere in the top chain, 2 in the next chain, and so on. */
export const LENGTH_BY_COVER = grid(12, 3);
export const KING_RUN_LENGTH = grid(12);
export const JOINT_RANK = grid(12);
export const NEAREST_OWN_SUIT_BY_COVER = byEnding(6, 4);

export const INPUTS = size;

/** A count for each input, with a list of those that are not 0. */
export class Counts {
  readonly of = new Int32Array(INPUTS);
  readonly used = new Int32Array(INPUTS);
  size = 0;

  add(input: number, count = 1): void {
    if (this.of[input] === 0) this.used[this.size++] = input;
    this.of[input] += count;
  }

  clear(): void {
    for (let i = 0; i < this.size; i++) this.of[this.used[i]] = 0;
    this.size = 0;
  }
}
