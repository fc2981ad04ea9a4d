import {
  type Card,
  cardsIn,
  formatCard,
  type Game,
  isTransfer,
  KING,
  type Move,
  type Position,
  rankOf,
  sourceOf,
  type Transfer,
  targetOf,
  topOf,
} from "../../engine/index.js";
import { countEmpty } from "../../engine/position.js";
import { after, isStockSeen } from "../advice/lines.js";
import { bitOf } from "./cards.js";
import { Table } from "./table.js";

export type KlondikeReason =
  | { readonly kind: "turns-up" | "empties-column"; readonly column: number }
  /**
   * `to-foundation`: the card goes up. `into-play`: it goes from the waste to a column. `makes-place`: it is going
   * to lie on the card just played. `brings-within-reach`: draws could not bring it to the top before, and now can.
   */
  | {
      readonly kind: "to-foundation" | "into-play" | "makes-place" | "brings-within-reach";
      readonly card: Card;
    }
  /** With `isLastResort`, no single move would have had any of the other reasons. */
  | { readonly kind: "draws"; readonly isLastResort: boolean };

/** Whether more Kings lack a column of their own than there are empty ones. A King that is out of sight lacks one. */
function isColumnWanted(position: Position): boolean {
  const { piles, faceDown, foundations } = position;
  const housed = piles.filter(
    (pile, i) => pile.length === 0 || (faceDown[i] === 0 && rankOf(pile[0]) === KING),
  );
  return housed.length < foundations.filter((foundation) => foundation.length < KING).length;
}

export function standing(position: Position): number[] {
  const { foundations, stock, waste = [] } = position;
  return [foundations.flat().length, -(stock.length + waste.length), countEmpty(position.piles)];
}

/** Only a plan's last move gains anything. Those before it draw known cards, take a card down or clear one. */
export function reasons(start: Game, moves: readonly Move[], rest: readonly Move[]): KlondikeReason[] {
  const last = moves[moves.length - 1];
  const game = after(start, moves.slice(0, -1));
  if (isTransfer(last)) return gainsOf(game, last, rest);
  if (last.kind === "redeal" || isStockSeen(game)) return [];
  const isLastResort = !game
    .legalMoves()
    .some((move) => isTransfer(move) && gainsOf(game, move, []).length > 0);
  return [{ kind: "draws", isLastResort }];
}

function gainsOf(game: Game, move: Transfer, rest: readonly Move[]): KlondikeReason[] {
  const next = after(game, [move]);
  const from = sourceOf(move);
  const card = movedCard(game, move);
  const gains: KlondikeReason[] = [];
  if (from.role === "column") {
    const column = from.index;
    if (next.position.faceDown[column] < game.position.faceDown[column])
      gains.push({ kind: "turns-up", column });
    else if (
      countEmpty(next.position.piles) > countEmpty(game.position.piles) &&
      isColumnWanted(game.position)
    )
      gains.push({ kind: "empties-column", column });
  }
  if (targetOf(game.position, move).role === "foundation") gains.push({ kind: "to-foundation", card });
  else if (from.role === "waste") gains.push({ kind: "into-play", card });
  if (from.role === "waste") gains.push(...openedBy(game, next, card, rest));
  return gains;
}

/** The lowest of the cards that a move takes. */
const movedCard = ({ position, rules }: Game, move: Transfer): Card =>
  cardsIn(position, sourceOf(move)).at(-rules.cardsMoved(position, move)) as Card;

/** The first later move that playing a card from the waste has made possible. */
function openedBy(before: Game, next: Game, played: Card, rest: readonly Move[]): KlondikeReason[] {
  const game = next.copy();
  for (const move of rest) {
    if (isTransfer(move)) {
      const card = movedCard(game, move);
      const target = targetOf(game.position, move);
      if (target.role === "column" && topOf(cardsIn(game.position, target)) === played) {
        return [{ kind: "makes-place", card }];
      }
      if (sourceOf(move).role === "waste" && !isDrawable(before, card) && isDrawable(next, card)) {
        return [{ kind: "brings-within-reach", card }];
      }
    }
    game.play(move);
  }
  return [];
}

function isDrawable({ position, rules }: Game, card: Card): boolean {
  const table = Table.of(position, rules.cardsPerDeal);
  return (table.drawable() & (1 << table.deal.places[bitOf(card)])) !== 0;
}

export function describe(reason: KlondikeReason): string {
  switch (reason.kind) {
    case "turns-up":
      return `turns up a card in column ${reason.column + 1}`;
    case "empties-column":
      return `empties column ${reason.column + 1}`;
    case "to-foundation":
      return `sends ${formatCard(reason.card)} to its foundation`;
    case "into-play":
      return `brings ${formatCard(reason.card)} into play`;
    case "makes-place":
      return `makes a place for ${formatCard(reason.card)}`;
    case "brings-within-reach":
      return `brings ${formatCard(reason.card)} within reach`;
    case "draws":
      return "draws cards that have not been seen";
  }
}
