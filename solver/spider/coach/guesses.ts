import { COLUMNS } from "../../../engine/games/spider.js";
import { type Card, rankOf, splitMix32 } from "../../../engine/index.js";
import { shuffled } from "../../../engine/shuffle.js";
import type { Column, Columns } from "./columns.js";
import type { Table } from "./table.js";

/** One way in which the unseen cards might come: the next of them is the last of the list. */
export type Guess = readonly Card[];

/** A deal, and two cards for runs that it completes; the rest of a guess is in order of rank. */
const DRAWS = COLUMNS + 2;

/**
 * Guesses that are spread evenly: at each draw, they share out the unseen cards by rank. That tells plans apart
 * with far fewer guesses than shuffling would.
 */
export function guessesAt(unseen: readonly Card[], count: number): Guess[] {
  const random = splitMix32(unseen.length);
  const byRank = shuffled(unseen, random()).sort((a, b) => rankOf(a) - rankOf(b));
  const guesses = Array.from({ length: count }, () => ({ left: byRank.slice(), drawn: [] as Card[] }));
  for (let draw = 0; draw < Math.min(DRAWS, unseen.length); draw++) {
    const offset = random() / 2 ** 32;
    shuffled(guesses, random()).forEach(({ left, drawn }, share) => {
      drawn.unshift(...left.splice(Math.floor(((share + offset) / count) * left.length), 1));
    });
  }
  return guesses.map(({ left, drawn }) => [...left, ...drawn]);
}

/** The table once the guessed cards have been dealt, if `deals`, and turned up wherever one is due. */
export function reveal(store: Columns, table: Table, deals: boolean, guess: Guess): Table {
  const unseen = guess.slice();
  let { completed } = table;
  const put = (column: Column): Column => {
    const card = unseen.pop() as Card;
    if (store.isCompletedBy(column, card, 1)) completed++;
    return store.withRun(column, card, 1);
  };
  const columns = (deals ? table.columns.map(put) : table.columns).map((column) =>
    store.isTurning(column) ? put(store.below(column)) : column,
  );
  return { columns, dealsLeft: table.dealsLeft - (deals ? 1 : 0), completed, unseen };
}
