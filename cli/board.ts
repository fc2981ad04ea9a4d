import { quote } from "../engine/errors.js";
import type { Layout, Rules } from "../engine/index.js";

const LABELLED = /^(?:(?<foundations>foundations|founds)|(?<cells>freecells|fc)):(?<rest>.*)/i;
/** A suit and the rank that it has reached, such as `H-5`. A foundation that has not begun is at 0. */
const FOUNDATION = /^(\w)-(\w+)$/;

const wordsOf = (line: string): string[] => line.match(/[^\s,;:]+/g) ?? [];

/**
 * Reads a board as Freecell Solver writes it: a line for each column, which may start with a colon, and for a game in
 * progress lines such as `Foundations: H-5 S-0` and `Freecells: 8H - - KD`. The engine checks the cards.
 */
export function parseBoard(text: string, { piles: counts }: Rules, path: string): Layout {
  const layout: Layout = { piles: [], faceDown: Array(counts.column).fill(0), stock: [] };
  for (const line of text.split(/[\r\n]+/).map((each) => each.trim())) {
    const { foundations, cells, rest } = LABELLED.exec(line)?.groups ?? {};
    if (foundations) layout.foundations = wordsOf(rest).flatMap((word) => topOfFoundation(word, path));
    else if (cells) layout.cells = cellsOf(wordsOf(rest), counts.cell);
    else if (line !== "" && !line.startsWith("#")) layout.piles.push(wordsOf(line));
  }
  if (layout.piles.length === counts.column) return layout;
  throw new Error(
    `${path} has ${layout.piles.length} columns, and a board needs ${counts.column}: a line for each, with a lone colon for an empty one.`,
  );
}

function topOfFoundation(word: string, path: string): string[] {
  const [, suit, rank] = FOUNDATION.exec(word) ?? [];
  if (!suit)
    throw new Error(`${path} has the foundation ${quote(word)}. Write a suit and its rank, such as H-5.`);
  return rank === "0" ? [] : [rank + suit];
}

/** Empty cells at the end may be left out. */
const cellsOf = (words: string[], count: number): (string | null)[] =>
  Array.from({ length: Math.max(words.length, count) }, (_, i) =>
    /^[-*]$/.test(words[i] ?? "-") ? null : words[i],
  );
