import { type Card, faceOf, formatCard, inSuit, KING, makeCard, parseCard, SUITS, suitOf } from "./card.js";
import { InputError, quote } from "./errors.js";
import { Game } from "./game.js";
import { type Position, runLength } from "./position.js";
import { COLUMNS } from "./spider.js";
import { parseVariant, RULES, type Variant } from "./variants.js";
import { readWholeNumber } from "./whole-number.js";

/** A Spider position as JSON, such as another program's deal. */
export interface Layout {
  piles: string[][];
  faceDown: number[];
  stock: string[];
}

export const formatLayout = ({ piles, faceDown, stock }: Position): Layout => ({
  piles: piles.map((pile) => pile.map(formatCard)),
  faceDown: faceDown.slice(),
  stock: stock.map(formatCard),
});

/** Starts a Spider game from a {@link Layout}, after checking all of it. */
export function gameFromLayout(variant: Variant, layout: unknown): Game {
  const known = parseVariant(variant);
  if (RULES[known].game !== "spider") reject("only Spider starts from a layout");
  if (typeof layout !== "object" || layout === null || Array.isArray(layout)) {
    reject("it must be an object with piles, faceDown and stock");
  }
  const fields: Partial<Record<keyof Layout, unknown>> = layout;
  const pileFaces = perColumn(fields.piles, "piles").map((pile, i) => readFaces(pile, `pile ${i + 1}`));
  const stockFaces = readFaces(fields.stock, "stock");

  // The layout is checked against a deck in its own suits, so that an error names cards as it does.
  const swapSuit = suitSwap(known, [...pileFaces.flat(), ...stockFaces]);
  const unused = RULES[known].deck.map(swapSuit);
  const piles = pileFaces.map((pile, i) => takeCards(pile, `pile ${i + 1}`, unused).map(swapSuit));
  const faceDown = perColumn(fields.faceDown, "faceDown").map((count, i) => hiddenCount(count, piles[i], i));
  const stock = takeCards(stockFaces, "stock", unused).map(swapSuit);
  if (stock.length % COLUMNS !== 0) reject(`the stock holds ${stock.length} cards, not a multiple of ten`);

  const foundations = wholeRuns(unused).map((run) => run.map(swapSuit));
  const position: Position = { piles, faceDown, stock, foundations, arrangements: [], isRepeat: false };
  piles.forEach((_, column) => {
    if (showsCompleteRun(position, column)) reject(`pile ${column + 1} shows a complete run`);
  });
  return new Game(known, position);
}

function reject(cause: string): never {
  throw new InputError("invalid-layout", `The layout cannot be used: ${cause}.`);
}

function perColumn(value: unknown, field: string): unknown[] {
  if (!Array.isArray(value) || value.length !== COLUMNS) reject(`${field} must be a list of ten entries`);
  return Array.from(value);
}

function readFaces(names: unknown, place: string): Card[] {
  if (!Array.isArray(names)) reject(`${place} must be a list of cards`);
  return Array.from(names, (name) => {
    const face = typeof name === "string" ? parseCard(name.trim()) : null;
    return face ?? reject(`${place} holds ${quote(name)}, which is not a card such as 7H or TD`);
  });
}

/**
 * Other programs play with one or two suits of their own choice. Each that the variant lacks changes places
 * with one that the layout lacks, so the same function leads there and back.
 */
function suitSwap(variant: Variant, faces: readonly Card[]): (card: Card) => Card {
  const suitsIn = (cards: readonly Card[]): number[] => [...new Set(cards.map(suitOf))].sort();
  const [ours, theirs] = [suitsIn(RULES[variant].deck), suitsIn(faces)];
  if (theirs.length > ours.length) {
    const names = theirs.map((suit) => SUITS[suit]).join(", ");
    reject(`it has ${theirs.length} suits (${names}), and ${variant} has ${ours.length}`);
  }
  const spare = ours.filter((suit) => !theirs.includes(suit));
  const swapped = Array.from(SUITS, (_, suit) => suit);
  for (const [i, foreign] of theirs.filter((suit) => !ours.includes(suit)).entries()) {
    swapped[foreign] = spare[i];
    swapped[spare[i]] = foreign;
  }
  return (card) => inSuit(card, swapped[suitOf(card)]);
}

function takeCards(faces: readonly Card[], place: string, unused: Card[]): Card[] {
  return faces.map(
    (face) => take(face, unused) ?? reject(`${place} holds one ${formatCard(face)} more than the deck has`),
  );
}

function take(face: number, cards: Card[]): Card | undefined {
  const index = cards.findIndex((card) => faceOf(card) === face);
  return index < 0 ? undefined : cards.splice(index, 1)[0];
}

function hiddenCount(value: unknown, pile: Card[], column: number): number {
  const count = readWholeNumber(value);
  const most = Math.max(pile.length - 1, 0);
  if (count !== null && count <= most) return count;
  reject(
    `faceDown of pile ${column + 1} is ${quote(value)}, but must be 0 to ${most} to leave its top face up`,
  );
}

/** Sorts the cards that a layout lacks into the runs that count as taken off. */
function wholeRuns(missing: Card[]): Card[][] {
  const runs: Card[][] = [];
  while (missing.length > 0) {
    const suit = suitOf(missing[0]);
    const names = missing.filter((card) => suitOf(card) === suit).map(formatCard);
    const cause = `the missing cards of suit ${SUITS[suit]} (${names.join(" ")}) are not whole runs`;
    runs.push(
      Array.from({ length: KING }, (_, i) => take(makeCard(KING - i, suit), missing) ?? reject(cause)),
    );
  }
  return runs;
}

/** Also finds a run with other cards on it, which no game could reach. */
function showsCompleteRun(position: Position, column: number): boolean {
  const pile = position.piles[column];
  return pile.some((_, index) => {
    const uncovered = { ...position, piles: position.piles.with(column, pile.slice(0, index + 1)) };
    return runLength(uncovered, column) === KING;
  });
}
