import {
  type Card,
  faceOf,
  formatCard,
  inSuit,
  KING,
  makeCard,
  parseCard,
  rankOf,
  SUITS,
  suitOf,
} from "./card.js";
import { InputError, quote } from "./errors.js";
import { Game } from "./game.js";
import type { Position } from "./position.js";
import { parseVariant, RULES, VARIANT_NAMES, type Variant } from "./variants.js";
import { readWholeNumber } from "./whole-number.js";

/** A position as JSON, such as another program's deal. */
export interface Layout {
  piles: string[][];
  faceDown: number[];
  stock: string[];
  /** From the bottom to the top. */
  waste?: string[];
  /** Null for an empty cell. */
  cells?: (string | null)[];
  /** The top card of each foundation that has begun. */
  foundations?: string[];
}

const tops = (piles: readonly Card[][]): string[] => piles.flatMap((pile) => pile.slice(-1)).map(formatCard);

export const formatLayout = ({ piles, faceDown, stock, waste, cells, foundations }: Position): Layout => ({
  piles: piles.map((pile) => pile.map(formatCard)),
  faceDown: faceDown.slice(),
  stock: stock.map(formatCard),
  ...(waste && { waste: waste.map(formatCard), foundations: tops(foundations) }),
  ...(cells && { cells: cells.map((cell) => tops([cell])[0] ?? null), foundations: tops(foundations) }),
});

/** Starts a game from a {@link Layout}, after checking all of it. */
export function gameFromLayout(variant: Variant, layout: unknown): Game {
  const known = parseVariant(variant);
  const rules = RULES[known];
  if (!rules.layoutFault) reject(`${VARIANT_NAMES[known]} does not start from a layout`);
  if (typeof layout !== "object" || layout === null || Array.isArray(layout)) {
    reject("it must be an object with piles, faceDown and stock");
  }
  const fields: Partial<Record<keyof Layout, unknown>> = layout;
  const perColumn = (field: "piles" | "faceDown"): unknown[] =>
    listOf(rules.piles.column, fields[field], field);
  const pileFaces = perColumn("piles").map((pile, i) => readFaces(pile, `pile ${i + 1}`));
  const stockFaces = readFaces(fields.stock, "stock");
  if (rules.piles.stock === 0 && stockFaces.length > 0) reject(`${VARIANT_NAMES[known]} has no stock`);

  // The layout is checked against a deck in its own suits, so that an error names cards as it does.
  const swapSuit = suitSwap(known, [...pileFaces.flat(), ...stockFaces]);
  const unused = rules.deck.map(swapSuit);
  const place = (faces: readonly Card[], name: string): Card[] =>
    takeCards(faces, name, unused).map(swapSuit);
  const piles = pileFaces.map((pile, i) => place(pile, `pile ${i + 1}`));
  const faceDown = perColumn("faceDown").map((count, i) => hiddenCount(count, piles[i], i));
  const stock = place(stockFaces, "stock");
  const position: Position = { piles, faceDown, stock, foundations: [], arrangements: [], isRepeat: false };
  if (rules.piles.waste > 0) position.waste = place(readFaces(fields.waste ?? [], "waste"), "waste");
  if (rules.piles.cell > 0) {
    position.cells = readCells(fields.cells, rules.piles.cell).map((cell, i) => place(cell, `cell ${i + 1}`));
  }
  const fault = rules.layoutFault(position);
  if (fault) reject(fault);

  position.foundations = rules.buildsFoundations
    ? builtFoundations(readFaces(fields.foundations ?? [], "foundations"), unused)
    : wholeRuns(unused).map((run) => run.map(swapSuit));
  return new Game(known, position);
}

function reject(cause: string): never {
  throw new InputError("invalid-layout", `The layout cannot be used: ${cause}.`);
}

function listOf(length: number, value: unknown, field: string): unknown[] {
  if (!Array.isArray(value) || value.length !== length)
    reject(`${field} must be a list of ${length} entries`);
  return Array.from(value);
}

function readCells(value: unknown, count: number): Card[][] {
  const cells = listOf(count, value ?? Array(count).fill(null), "cells");
  return cells.map((name, i) => readFaces(name === null ? [] : [name], `cell ${i + 1}`));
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

/** Builds each suit up to its listed card, which must use every card that lies nowhere else. */
function builtFoundations(topCards: readonly Card[], unused: Card[]): Card[][] {
  const foundations = Array.from(SUITS, (): Card[] => []);
  for (const top of topCards) {
    const faces = Array.from({ length: rankOf(top) }, (_, i) => makeCard(i + 1, suitOf(top)));
    foundations[suitOf(top)] = takeCards(faces, `the foundation up to ${formatCard(top)}`, unused);
  }
  if (unused.length > 0) reject(`it lacks ${unused.map(formatCard).join(" ")}`);
  return foundations;
}
