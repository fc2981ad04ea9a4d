// What is said of the piles and of moves.
import {
  type Card,
  cardsIn,
  type Game,
  isTransfer,
  KING,
  type Move,
  type Pile,
  rankOf,
  sourceOf,
  suitOf,
  WASTE,
} from "../../../engine/index.js";
import type { BoardText, MoveWords } from "../../../locales/en.js";
import { designOf } from "../designs.js";
import { faceDownIn } from "../layout/placement.js";
import { aimOf, liftable, movesOf, movesOfPart, type Selection, takenBy } from "./moves.js";
import { mustRedeal } from "./stock.js";

export type Refusal = keyof MoveWords["refusals"];

type Words = BoardText & MoveWords;

const MOST_TOLD = 3;

export const nameCard = (text: BoardText, card: Card): string => text.card(rankOf(card), suitOf(card));

function nameTop(text: BoardText, cards: readonly Card[]): string {
  const top = cards.at(-1);
  return top ? nameCard(text, top) : text.empty;
}

const nameTops = (text: BoardText, { position }: Game): string =>
  position.piles.map((pile) => nameTop(text, pile)).join(", ");

function nameCards(text: Words, { position }: Game, { pile, count }: Selection): string {
  const cards = cardsIn(position, pile).slice(-count);
  return count > 1 ? text.range(nameCard(text, cards[0]), nameTop(text, cards)) : nameTop(text, cards);
}

function namePile(text: BoardText, { rules }: Game, { role, index }: Pile): string {
  if (role === "column") return `${text.piles[rules.game]} ${index + 1}`;
  if (role === "cell") return `${text.cell} ${index + 1}`;
  if (role === "waste") return text.waste;
  return rules.buildsFoundations
    ? `${text.foundation} ${text.suits[index]}`
    : `${text.finishedRun} ${index + 1}`;
}

/** A pile's label: all that a sighted player sees there. */
export const describePile = (text: BoardText, game: Game, pile: Pile): string =>
  pile.role === "stock"
    ? describeStock(text, game)
    : `${namePile(text, game, pile)}: ${describeCards(text, game, pile)}`;

function describeStock(text: BoardText, { rules, position }: Game): string {
  const { length } = position.stock;
  if (rules.piles.waste === 0)
    return rules.cardsPerDeal > 0 ? text.stock(length / rules.cardsPerDeal) : text.redeal;
  return length === 0 && cardsIn(position, WASTE).length > 0 ? text.turnOver : text.cardsInStock(length);
}

function describeCards(text: BoardText, game: Game, pile: Pile): string {
  const cards = cardsIn(game.position, pile);
  const top = cards.at(-1);
  if (!top) return text.empty;
  if (pile.role === "foundation") {
    if (!game.rules.buildsFoundations) return text.suits[suitOf(top)];
    return nameCard(text, top) + (rankOf(top) < KING ? `, ${text.next} ${nameCard(text, top + 1)}` : "");
  }
  const hidden = faceDownIn(game, pile);
  const names = cards.slice(hidden).map((card) => nameCard(text, card));
  if (pile.role !== "waste") return (hidden > 0 ? [text.faceDown(hidden), ...names] : names).join(", ");
  const [first, ...under] = names.slice(-game.rules.cardsPerDeal).reverse();
  return under.length > 0 ? text.liesOn(first, under.join(", ")) : first;
}

/** For a deal that has just come onto the table. */
export const describeTable = (text: Words, game: Game): string =>
  `${text.cardsReady} ${text.onTop(nameTops(text, game))}`;

export function describeSelection(text: Words, game: Game, selection: Selection | null): string {
  if (!selection) return text.putBack;
  const places = (moves: Move[]): string =>
    moves.map((move) => namePile(text, game, aimOf(game, move))).join(", ");
  const selected = text.selected(nameCards(text, game, selection), places(movesOf(game, selection)));
  const isWhole = selection.isLoose && selection.count === liftable(game, selection.pile);
  const forPart = isWhole ? places(movesOfPart(game, selection)) : "";
  return forPart ? `${selected} ${text.partFits(forPart)}` : selected;
}

/** A legal move of cards from a pile, before it is made; nothing for the stock's. */
export function describeMove(text: Words, game: Game, move: Move): string {
  const cards = takenBy(game, move);
  if (!cards) return "";
  const [from, to] = [cards.pile, aimOf(game, move)].map((pile) => namePile(text, game, pile));
  return text.move(nameCards(text, game, cards), from, to);
}

/** The moves that lead from `before` to `after`. Of many, a listener gets the first, and how the cards then lie. */
export function describeOutcome(text: Words, before: Game, after: Game): string {
  const moves = after.moves.slice(before.moves.length);
  if (moves.every(({ kind }) => kind === "redeal")) return describeStep(text, before, after);
  const told = moves.length > MOST_TOLD ? moves.slice(0, 1) : moves;
  const game = before.copy();
  const sentences = told.map((move) => {
    const start = game.copy();
    game.play(move);
    return describeStep(text, start, game);
  });
  if (told !== moves) sentences.push(text.moreMoves(moves.length - 1));
  if (told !== moves && after.result !== "won") sentences.push(text.onTop(nameTops(text, after)));
  return sentences.join(" ");
}

/** One move, and all that came of it. */
function describeStep(text: Words, before: Game, after: Game): string {
  const move = after.moves[before.moves.length];
  const { piles, faceDown, foundations } = after.position;
  const turnedUp = piles.filter((_, i) => faceDown[i] < before.position.faceDown[i]);
  const sentences = [
    describeMove(text, before, move) || describeStockOutcome(text, after, move),
    ...turnedUp.map((pile) => text.turnedUp(nameTop(text, pile))),
    isTransfer(move) && describeUncovered(text, before, after, sourceOf(move)),
    foundations.length > before.position.foundations.length && text.runFinished(foundations.length),
    mustRedeal(after) && text.onlyRedeal,
  ];
  return sentences.filter(Boolean).join(" ");
}

function describeStockOutcome(text: Words, after: Game, move: Move): string {
  if (after.rules.piles.waste === 0) return text.dealt(nameTops(text, after));
  if (move.kind === "redeal") return text.turnedOver;
  const drawn = text.drew(describeCards(text, after, WASTE));
  return after.position.stock.length > 0 ? drawn : `${drawn} ${text.stockIsOut}`;
}

/** What a move leaves on top of the pile that it took from, unless that has just been turned up. */
function describeUncovered(text: Words, before: Game, after: Game, source: Pile): string {
  if (source.role === "cell" || faceDownIn(after, source) < faceDownIn(before, source)) return "";
  const cards = cardsIn(after.position, source);
  return cards.length > 0
    ? text.uncovered(nameTop(text, cards))
    : text.emptied(namePile(text, after, source));
}

/** What was taken back between `before` and the earlier position `after`. */
export function describeUndo(text: Words, before: Game, after: Game): string {
  const what = nameMoves(text, after, before.moves.slice(after.moves.length));
  return `${text.undone(what)} ${text.atMove(after.moves.length)}`;
}

function nameMoves(text: Words, start: Game, moves: Move[]): string {
  if (moves.every(({ kind }) => kind === "redeal")) return text.undoneRedeals(moves.length);
  if (moves.length > 1) return text.undoneMoves(moves.length);
  return (
    describeMove(text, start, moves[0]) || (start.rules.piles.waste > 0 ? text.undoneDraw : text.undoneDeal)
  );
}

/** Why a gesture did nothing, and any move to point out with that. */
export function explainRefusal(
  text: Words,
  game: Game,
  refusal: Refusal,
  move?: Move,
): { message: string; shown: Move[] } {
  const shown = refusal === "moves-remain" ? game.legalMoves().slice(0, 1) : [];
  const reason = (move && designOf(game).explain?.(text, game, move)) || text.refusals[refusal];
  return { message: [reason, ...shown.map((left) => describeMove(text, game, left))].join(" "), shown };
}
