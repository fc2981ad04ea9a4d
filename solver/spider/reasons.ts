import { type Card, formatCard, type Game, type Move, type Position, suitOf } from "../../engine/index.js";
import { countEmpty } from "../../engine/position.js";
import { isNoWorse } from "../advice/judgement.js";
import { after, faceDownCount } from "../advice/lines.js";
import { blockedCards, joinCount, standing } from "./standing.js";

export type SpiderReason =
  /** A run from King to Ace leaves the table. */
  | { kind: "completes-run" }
  | { kind: "turns-up"; column: number }
  /** The table ends with one more empty column, this one. */
  | { kind: "empties-column"; column: number }
  /** More cards than before continue a run: `builds-run` in one suit, and `joins-suit` in several. */
  | { kind: "builds-run" }
  | { kind: "joins-suit" }
  /** A card that did not fit is taken off this one. */
  | { kind: "uncovers"; card: Card }
  /** An empty column holds cards for a while, and no empty column is lost. */
  | { kind: "sorts"; column: number }
  /** Every empty column gets a card, because the stock refuses until they have. */
  | { kind: "fills-columns" }
  /** The moves gain nothing that can be seen, and the stock is dealt next. */
  | { kind: "tidies" }
  /**
   * `isLastResort`: no single move would turn up a card, or lengthen or complete a run.
   * `wouldEmpty`: some would, but each only lengthens a run by emptying a column, which the deal needs filled.
   */
  | { kind: "deals"; isLastResort: boolean; wouldEmpty: boolean };

const hasOneSuit = ({ rules }: Game): boolean => rules.deck.every((card) => suitOf(card) === 0);

/** What has been gained since a game's position, with no deal on the way. */
function gains(game: Game, end: Position): SpiderReason[] {
  const start = game.position;
  const turned = end.faceDown.findIndex((count, column) => count < start.faceDown[column]);
  const emptied = end.piles.findIndex((pile, column) => pile.length === 0 && start.piles[column].length > 0);
  const completes = end.foundations.length > start.foundations.length;
  const found: SpiderReason[] = [];
  if (completes) found.push({ kind: "completes-run" });
  if (turned >= 0) found.push({ kind: "turns-up", column: turned });
  if (countEmpty(end.piles) > countEmpty(start.piles))
    found.push({ kind: "empties-column", column: emptied });
  if (!completes && joinCount(end) > joinCount(start)) {
    // In one suit nearly every move builds a run, so that is worth saying only where it is all.
    if (!hasOneSuit(game)) found.push({ kind: "joins-suit" });
    else if (found.length === 0) found.push({ kind: "builds-run" });
  }
  if (found.length > 0) return found;
  const stillBlocked = blockedCards(end);
  const card = blockedCards(start).find((each) => !stillBlocked.includes(each));
  return card === undefined ? [] : [{ kind: "uncovers", card }];
}

/** Whether there is a gain that a deal would have buried: a card turned up, or a run lengthened or completed. */
export const hasGained = (start: Position, end: Position): boolean =>
  faceDownCount(end) < faceDownCount(start) ||
  joinCount(end) > joinCount(start) ||
  end.foundations.length > start.foundations.length;

/** The single moves that make such a gain. */
export function gainingMoves(game: Game): { move: Move; turnsUp: boolean; empties: boolean }[] {
  const start = game.position;
  return game.legalMoves().flatMap((move) => {
    if (move.kind !== "pile") return [];
    const end = after(game, [move]).position;
    const turnsUp = faceDownCount(end) < faceDownCount(start);
    return hasGained(start, end) ? [{ move, turnsUp, empties: countEmpty(end.piles) > 0 }] : [];
  });
}

export function reasons(game: Game, moves: readonly Move[], rest: readonly Move[]): SpiderReason[] {
  if (moves[0].kind === "deal") return [reasonToDeal(game)];
  if (moves.some((move) => move.kind === "deal")) return [];
  const later = rest.filter((move) => move.kind !== "deal");
  const positions = positionsAlong(game, [...moves, ...later]);
  const end = positions[moves.length];
  const dealFollows = later.length < rest.length;
  const found = gains(game, end);
  if (found.length === 0) {
    if (!dealFollows || later.length > 0) return [];
    return [{ kind: countEmpty(game.position.piles) > 0 ? "fills-columns" : "tidies" }];
  }

  // A plan that borrows an empty column, or breaks a run, goes on until it has made that good, if it ever does.
  const isRepaid = (position: Position): boolean =>
    isNoWorse(standing(position), standing(game.position)) && gains(game, position).length > 0;
  if (!isRepaid(end) && positions.slice(moves.length).some(isRepaid)) return [];
  const parked = firstFilled(positions.slice(0, moves.length + 1));
  if (parked >= 0 && moves.length > 1 && isRepaid(end)) found.push({ kind: "sorts", column: parked });
  if (dealFollows && later.length === 0 && countEmpty(game.position.piles) > 0)
    found.push({ kind: "fills-columns" });
  return found;
}

function reasonToDeal(game: Game): SpiderReason {
  const left = gainingMoves(game);
  const wouldEmpty = left.length > 0 && left.every(({ turnsUp, empties }) => empties && !turnsUp);
  return { kind: "deals", isLastResort: left.length === 0, wouldEmpty };
}

function positionsAlong(start: Game, line: readonly Move[]): Position[] {
  let game = start;
  const positionAfter = (move: Move): Position => {
    game = after(game, [move]);
    return game.position;
  };
  return [start.position, ...line.map(positionAfter)];
}

/** The first column that is empty in one position and has cards in the next, or -1. */
function firstFilled(positions: readonly Position[]): number {
  const filled = positions
    .slice(1)
    .map(({ piles }, i) =>
      piles.findIndex((pile, column) => pile.length > 0 && positions[i].piles[column].length === 0),
    );
  return filled.find((column) => column >= 0) ?? -1;
}

export function describe(reason: SpiderReason): string {
  switch (reason.kind) {
    case "completes-run":
      return "completes a run";
    case "turns-up":
      return `turns up a card in column ${reason.column + 1}`;
    case "empties-column":
      return `empties column ${reason.column + 1}`;
    case "builds-run":
      return "builds a longer run";
    case "joins-suit":
      return "joins a suit";
    case "uncovers":
      return `uncovers ${formatCard(reason.card)}`;
    case "sorts":
      return `sorts through empty column ${reason.column + 1}`;
    case "fills-columns":
      return "fills the empty columns, for the deal";
    case "tidies":
      return "readies the columns for the deal";
    case "deals":
      return reason.isLastResort ? "deals, as no move turns up a card or lengthens a run" : "deals";
  }
}
