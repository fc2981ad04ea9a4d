import type { Card } from "./card.js";
import type { Move, Pile, Role, Transfer } from "./move.js";
import type { Position } from "./position.js";
import type { Reason } from "./reasons.js";

/** Why a game is lost. */
export type Loss = "no-moves" | "too-few-cards" | "repeated-deal";

export type GameName = "spider" | "paeckchen" | "klondike" | "freecell";

/** All that a game must say about itself. History, logs and verdicts are built on top of it. */
export interface Rules {
  readonly game: GameName;
  /** How many piles of each role the opening has room for. */
  readonly piles: Readonly<Record<Role, number>>;
  /** Whether any card is dealt face down. */
  readonly hidesCards: boolean;
  /** Whether every order of play ends the same way, so that a player can change only the number of moves. */
  readonly decidedByDeal: boolean;
  /** Whether the player builds a foundation for each suit. If not, whole runs leave the table by themselves. */
  readonly buildsFoundations: boolean;
  /** How many cards one deal takes from the stock. */
  readonly cardsPerDeal: number;
  /** The cards before shuffling. */
  readonly deck: readonly Card[];
  /** Only a game whose players know its deals by number has this. Its seeds are those numbers. */
  readonly classicDeals?: ClassicDeals;
  /** Lays out a shuffled deck. */
  open(deck: readonly Card[]): Position;
  /** How many cards at the top of a pile may be taken up together, whether or not they have a place to go. */
  liftable(position: Position, pile: Pile): number;
  /** What a press on the stock plays now. It may be illegal. Null in a game without a stock. */
  stockMove(position: Position): Move | null;
  /** The move in its canonical form if it is legal in an unfinished game, or else why it is not. */
  judge(position: Position, move: Move): Move | Reason;
  /** How many cards a legal move takes. */
  cardsMoved(position: Position, move: Transfer): number;
  /** Plays a legal move, changing the position in place. */
  apply(position: Position, move: Move): void;
  /** Every legal move of an unfinished game, in canonical form. */
  legalMoves(position: Position): Move[];
  /** The moves to a foundation that can do no harm, in a game where other such moves can. */
  safeMoves(position: Position): Transfer[];
  /** Null while the game goes on. */
  ending(position: Position): "won" | Loss | null;
  score(position: Position, moveCount: number): number | null;
  /** Why no game could reach a layout's position, if that is so. A game without this starts from no layout. */
  layoutFault?(position: Position): string | null;
}

/** A numbering of deals that is older than this project. */
export interface ClassicDeals {
  shuffle(deck: readonly Card[], seed: number): Card[];
  /** The numbers up to this one have all been solved. */
  readonly solvedUpTo: number;
  /** Those of them that cannot be won, in rising order. */
  readonly unwinnable: readonly number[];
}
