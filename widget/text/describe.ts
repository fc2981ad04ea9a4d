import type { DealSummary } from "../../client/index.js";
import { type Card, type Game, KING, type Move, rankOf, suitOf, topOf } from "../../engine/index.js";
import { layoutOf } from "../games/index.js";
import type { Spot } from "../games/placement.js";
import { cardsMoved, movesOf, type Selection, targetOf } from "../input/choose.js";
import type { Text } from "./en.js";

const STOCK_DEAL = 10;

const nameCard = (text: Text, card: Card): string => text.card(rankOf(card), suitOf(card));

function nameCards(text: Text, { position }: Game, { pile, count }: Selection): string {
  const [first, ...rest] = position.piles[pile].slice(-count).map((card) => nameCard(text, card));
  return count > 1 ? text.range(first, rest[count - 2]) : first;
}

const nameSpot = (text: Text, game: Game, { kind, index }: Spot): string =>
  kind === "pile" ? `${text.piles[game.rules.game]} ${index + 1}` : `${text.foundation} ${text.suits[index]}`;

/** A date in the visitor's own style, if that belongs to the table's language. */
export function describeDate(text: Text, date: string): string {
  const locale = navigator.language.startsWith(text.lang) ? undefined : text.lang;
  return new Date(date).toLocaleDateString(locale, { dateStyle: "medium", timeZone: "UTC" });
}

export function describeDeal(text: Text, { date, number, seed }: DealSummary): string {
  if (date) return describeDate(text, date);
  return number ? `${text.number} ${number}` : `${text.seed} ${seed}`;
}

/** A spot's label: all that a sighted player sees there. */
export function describeSpot(text: Text, game: Game, spot: Spot): string {
  const { piles, faceDown, foundations, stock } = game.position;
  const { stockMove, buildsFoundations } = layoutOf(game.variant);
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

export function describeSelection(text: Text, game: Game, selection: Selection): string {
  const places = movesOf(game, selection).map((move) => nameSpot(text, game, targetOf(game, move)));
  return text.selected(nameCards(text, game, selection), places.join(", "));
}

/** A legal move of cards from a pile, before it is made; nothing for the stock's. */
export function describeMove(text: Text, game: Game, move: Move): string {
  if (!("from" in move)) return "";
  const cards = nameCards(text, game, { pile: move.from, count: cardsMoved(game, move) });
  const from = nameSpot(text, game, { kind: "pile", index: move.from });
  return text.move(cards, from, nameSpot(text, game, targetOf(game, move)));
}

/** The last move of `after`, and all that came of it. */
export function describeOutcome(text: Text, before: Game, after: Game): string {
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
  return sentences.join(" ");
}
