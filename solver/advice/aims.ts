// A log names piles, so it means something else once a move is left out. An aim names the cards.
import {
  type Card,
  cardsIn,
  column,
  type Game,
  isTransfer,
  type Move,
  moveBetween,
  type Pile,
  type Position,
  rankOf,
  sourceOf,
  targetOf,
  WASTE,
} from "../../engine/index.js";
import { pilesOf } from "../../engine/piles.js";
import { playShowing } from "./lines.js";

/** A card, with all that lies on it, goes onto another card or into an empty pile. */
interface Put {
  readonly kind: "put";
  readonly card: Card;
  /** The cards on which it lay before and after. */
  readonly off: Card | undefined;
  readonly onto: Card | undefined;
  readonly to: Pile;
}

/** What a move was for. Of several draws in a row, the last has the aim of them all, and the others have none. */
export type Aim =
  | Put
  /** The stock is pressed until this card tops the waste, or until the waste is empty. */
  | { readonly kind: "draw"; readonly card: Card | undefined }
  | { readonly kind: "press" }
  | null;

/** Enough to finish one pass through a stock, and make another. */
const MOST_DRAWS = 52;

/** The aim of each move of a legal line. */
export function aimsOf(start: Game, line: readonly Move[]): Aim[] {
  const game = start.copy();
  return line.map((move, index) => {
    const put = putOf(game, move);
    game.play(move);
    const { waste } = game.position;
    if (put || !waste) return put ?? { kind: "press" };
    const drawsOn = index + 1 < line.length && !isTransfer(line[index + 1]);
    return drawsOn ? null : { kind: "draw", card: waste.at(-1) };
  });
}

function putOf({ position, rules }: Game, move: Move): Put | null {
  if (!isTransfer(move)) return null;
  const source = cardsIn(position, sourceOf(move));
  const to = targetOf(position, move);
  const row = source.length - rules.cardsMoved(position, move);
  return { kind: "put", card: source[row], off: source[row - 1], onto: cardsIn(position, to).at(-1), to };
}

/** The card that an aim moves, if any. */
export const cardOf = (aim: Aim): Card | undefined => (aim?.kind === "put" ? aim.card : undefined);

/**
 * Plays towards each aim, passing over those that are met already or out of reach. It stops at a new card.
 * @param playsSafe whether safe cards go up as soon as they can, as they do on the table.
 */
export function pursue(start: Game, aims: readonly Aim[], playsSafe = false): Game {
  const game = start.copy();
  for (const move of movesTowards(game, aims, playsSafe)) if (playShowing(game, move)) break;
  return game;
}

/** Each move must be played before the next is asked for. */
function* movesTowards(game: Game, aims: readonly Aim[], playsSafe: boolean): Generator<Move> {
  if (playsSafe) yield* safeMoves(game);
  for (const aim of aims) {
    for (const move of aim ? stepsOf(game, aim) : []) {
      yield move;
      if (playsSafe) yield* safeMoves(game);
    }
  }
}

function* safeMoves(game: Game): Generator<Move> {
  const next = (): Move | undefined =>
    game.rules.safeMoves(game.position).find((move) => isLegal(game, move));
  for (let move = next(); move; move = next()) yield move;
}

const isLegal = (game: Game, move: Move): boolean => typeof game.judge(move) !== "string";

function stepsOf(game: Game, aim: NonNullable<Aim>): Iterable<Move> {
  if (aim.kind === "draw") return drawsTo(game, aim.card);
  const move = aim.kind === "put" ? putting(game, aim) : game.rules.stockMove(game.position);
  return move && isLegal(game, move) ? [move] : [];
}

function* drawsTo(game: Game, card: Card | undefined): Generator<Move> {
  const { position, rules } = game;
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const waste = cardsIn(position, WASTE);
    const isGone = card !== undefined && !waste.includes(card) && !position.stock.includes(card);
    const move = rules.stockMove(position);
    if (waste.at(-1) === card || isGone || !move || !isLegal(game, move)) return;
    yield move;
  }
}

function putting(game: Game, aim: Put): Move | undefined {
  const { position } = game;
  const from = pileWith(position, aim.card);
  if (!from) return undefined;
  const source = cardsIn(position, from);
  const count = source.length - source.indexOf(aim.card);
  if (count > 1 && (from.role !== "column" || aim.to.role !== "column")) return undefined;
  const moves = placesFor(position, aim, from, source.at(-count - 1)).map((to) =>
    moveBetween(from, to, count),
  );
  return moves.find((move) => isLegal(game, move));
}

function pileWith(position: Position, card: Card): Pile | undefined {
  for (const role of ["column", "cell", "waste", "foundation"] as const) {
    const index = pilesOf(position, role).findIndex((pile) => pile.includes(card));
    if (index >= 0) return { role, index };
  }
  return undefined;
}

/** The place that was aimed at, or else those like it. A card that has come to such a place another way stays there. */
function placesFor(position: Position, { off, onto, to }: Put, from: Pile, under: Card | undefined): Pile[] {
  if (to.role === "foundation") return [to];
  const rank = rankOf(onto ?? 0);
  const piles = pilesOf(position, to.role);
  const host = onto === undefined ? -1 : piles.findIndex((pile) => pile.at(-1) === onto);
  if (host >= 0) return [column(host)];
  if (under !== off && from.role === to.role && rankOf(under ?? 0) === rank) return [];
  const isAlike = (index: number): boolean => rankOf(piles[index].at(-1) ?? 0) === rank;
  return [to.index, ...piles.keys()]
    .filter((index) => piles[index] && isAlike(index))
    .map((index) => ({ role: to.role, index }));
}
