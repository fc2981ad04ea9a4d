import {
  type Card,
  type Game,
  KING,
  type Move,
  rankOf,
  runLength,
  suitOf,
  topOf,
} from "../../engine/index.js";
import type { BoardText, MoveWords } from "../../locales/en.js";
import { designOf } from "./designs.js";
import { cardsMoved, movesOf, movesOfPart, mustRedeal, type Selection, targetOf } from "./moves.js";
import { pileSpot, type Spot, STOCK_DEAL } from "./placement.js";

const nameCard = (text: BoardText, card: Card): string => text.card(rankOf(card), suitOf(card));

function nameCards(text: BoardText & MoveWords, { position }: Game, { pile, count }: Selection): string {
  const [first, ...rest] = position.piles[pile].slice(-count).map((card) => nameCard(text, card));
  return count > 1 ? text.range(first, rest[count - 2]) : first;
}

const nameSpot = (text: BoardText, game: Game, { kind, index }: Spot): string =>
  kind === "pile" ? `${text.piles[game.rules.game]} ${index + 1}` : `${text.foundation} ${text.suits[index]}`;

/** A spot's label: all that a sighted player sees there. */
export function describeSpot(text: BoardText, game: Game, spot: Spot): string {
  const { piles, faceDown, foundations, stock } = game.position;
  const { stockMove, buildsFoundations } = designOf(game.variant);
  const { kind, index } = spot;
  if (kind === "stock")
    return stockMove.kind === "deal" ? text.stock(stock.length / STOCK_DEAL) : text.redeal;
  if (kind === "pile") {
    const cards = piles[index].slice(faceDown[index]).map((card) => nameCard(text, card));
    if (faceDown[index] > 0) cards.unshift(text.faceDown(faceDown[index]));
    return `${nameSpot(text, game, spot)}: ${cards.join(", ") || text.empty}`;
  }
  const top = foundations[index]?.at(-1);
  if (!top || !buildsFoundations)
    return `${text.finishedRun} ${index + 1}: ${top ? text.suits[suitOf(top)] : text.empty}`;
  const next = rankOf(top) < KING ? `, ${text.next} ${nameCard(text, top + 1)}` : "";
  return `${nameSpot(text, game, spot)}: ${nameCard(text, top)}${next}`;
}

export function describeSelection(
  text: BoardText & MoveWords,
  game: Game,
  selection: Selection | null,
): string {
  if (!selection) return text.putBack;
  const places = (moves: Move[]): string =>
    moves.map((move) => nameSpot(text, game, targetOf(game, move))).join(", ");
  const selected = text.selected(nameCards(text, game, selection), places(movesOf(game, selection)));
  const isWhole = selection.isLoose && selection.count === runLength(game.position, selection.pile);
  const forPart = isWhole ? places(movesOfPart(game, selection)) : "";
  return forPart ? `${selected} ${text.partFits(forPart)}` : selected;
}

/** A legal move of cards from a pile, before it is made; nothing for the stock's. */
export function describeMove(text: BoardText & MoveWords, game: Game, move: Move): string {
  if (!("from" in move)) return "";
  const cards = nameCards(text, game, { pile: move.from, count: cardsMoved(game, move) });
  const from = nameSpot(text, game, pileSpot(move.from));
  return text.move(cards, from, nameSpot(text, game, targetOf(game, move)));
}

/** The last move of `after`, and all that came of it. */
export function describeOutcome(text: BoardText & MoveWords, before: Game, after: Game): string {
  const move = after.moves[before.moves.length];
  const { piles, faceDown, foundations } = after.position;
  const tops = piles.map((pile) => (pile.length > 0 ? nameCard(text, topOf(pile)) : text.empty));
  const turnedUp = tops.filter((_, pile) => faceDown[pile] < before.position.faceDown[pile]);
  const sentences = [
    describeMove(text, before, move) || text.dealt(tops.join(", ")),
    ...turnedUp.map(text.turnedUp),
  ];
  if (foundations.length > before.position.foundations.length)
    sentences.push(text.runFinished(foundations.length));
  if (mustRedeal(after)) sentences.push(text.onlyRedeal);
  return sentences.join(" ");
}

/** What was taken back between `before` and the earlier position `after`. */
export function describeUndo(text: BoardText & MoveWords, before: Game, after: Game): string {
  const what = nameMoves(text, after, before.moves.slice(after.moves.length));
  return `${text.undone(what)} ${text.atMove(after.moves.length)}`;
}

function nameMoves(text: BoardText & MoveWords, start: Game, moves: Move[]): string {
  if (moves.every(({ kind }) => kind === "redeal")) return text.undoneRedeals(moves.length);
  if (moves.length > 1) return text.undoneMoves(moves.length);
  return describeMove(text, start, moves[0]) || text.undoneDeal;
}
