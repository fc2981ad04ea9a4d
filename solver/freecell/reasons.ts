// What a FreeCell player wants of a position, and which of it some moves bring.

import {
  type Card,
  formatCard,
  type Game,
  type Move,
  type Position,
  rankOf,
  suitOf,
} from "../../engine/index.js";
import { countEmpty } from "../../engine/position.js";
import { fits } from "./board.js";

export type FreecellReason =
  | { readonly kind: "wins" }
  /** A covered card that its foundation waits for comes free. */
  | { readonly kind: "frees-card"; readonly card: Card }
  | { readonly kind: "empties-column"; readonly column: number }
  | { readonly kind: "empties-cell"; readonly cell: number }
  | { readonly kind: "builds-run"; readonly card: Card; readonly onto: Card }
  /** A card that was free already goes to its foundation. */
  | { readonly kind: "sends-up"; readonly card: Card };

export function standing(position: Position): number[] {
  const { piles, cells = [], foundations } = position;
  const overNext = piles.flatMap((pile) =>
    pile.map((card, row) => (isNext(position, card) ? pile.length - 1 - row : 0)),
  );
  return [
    foundations.flat().length,
    countEmpty(cells),
    countEmpty(piles),
    linksOf(position).length,
    -overNext.reduce((sum, count) => sum + count, 0),
  ];
}

export function reasons(game: Game, moves: readonly Move[]): FreecellReason[] {
  const end = game.copy();
  end.playAll(moves);
  if (end.result === "won") return [{ kind: "wins" }];
  const [before, after] = [game.position, end.position];
  const freed = lowest(coveredIn(before).filter((card) => isUp(after, card) || isReady(after, card)));
  const column = emptied(before.piles, after.piles);
  const cell = emptied(before.cells ?? [], after.cells ?? []);
  const link = newLink(before, after);
  const sent = lowest(after.foundations.flat().filter((card) => !isUp(before, card)));

  const found: FreecellReason[] = [];
  if (freed !== undefined) found.push({ kind: "frees-card", card: freed });
  if (column !== undefined) found.push({ kind: "empties-column", column });
  if (cell !== undefined) found.push({ kind: "empties-cell", cell });
  if (link) found.push({ kind: "builds-run", ...link });
  if (freed === undefined && sent !== undefined) found.push({ kind: "sends-up", card: sent });
  return found;
}

export function describe(reason: FreecellReason): string {
  switch (reason.kind) {
    case "wins":
      return "wins the game";
    case "frees-card":
      return `frees ${formatCard(reason.card)} for its foundation`;
    case "empties-column":
      return `empties column ${reason.column + 1}`;
    case "empties-cell":
      return `empties cell ${reason.cell + 1}`;
    case "builds-run":
      return `builds ${formatCard(reason.card)} on ${formatCard(reason.onto)}`;
    case "sends-up":
      return `puts ${formatCard(reason.card)} on its foundation`;
  }
}

const lowest = (cards: Card[]): Card | undefined => cards.sort((a, b) => rankOf(a) - rankOf(b))[0];

const isUp = ({ foundations }: Position, card: Card): boolean =>
  foundations[suitOf(card)].length >= rankOf(card);

const isNext = ({ foundations }: Position, card: Card): boolean =>
  foundations[suitOf(card)].length === rankOf(card) - 1;

const coveredIn = ({ piles }: Position): Card[] => piles.flatMap((pile) => pile.slice(0, -1));

const isReady = (position: Position, card: Card): boolean =>
  isNext(position, card) && !coveredIn(position).includes(card);

/** A pile that has become empty, unless as many others were filled for it. */
function emptied(before: readonly Card[][], after: readonly Card[][]): number | undefined {
  if (countEmpty(after) <= countEmpty(before)) return undefined;
  return after.findIndex((pile, index) => pile.length === 0 && before[index].length > 0);
}

interface Link {
  readonly card: Card;
  readonly onto: Card;
}

/** The cards that lie on one that they fit. */
const linksOf = ({ piles }: Position): Link[] =>
  piles.flatMap((pile) =>
    pile.slice(1).flatMap((card, row) => (fits(pile[row], card) ? { card, onto: pile[row] } : [])),
  );

/** A card that has joined a run. One that goes from run to run builds nothing. */
function newLink(before: Position, after: Position): Link | undefined {
  const linked = linksOf(before).map(({ card }) => card);
  return linksOf(after).find(({ card }) => !linked.includes(card));
}
