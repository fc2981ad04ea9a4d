import { continuesRun, type Game, KING, type Move, type Position } from "../../engine/index.js";
import { after, unseenCount } from "../advice/lines.js";
import type { ExplainedPlan, HintReason } from "../advice/reasons.js";

/** The gains that a player should take before dealing. An empty column is not one: it must be filled again. */
export const BURIED_BY_A_DEAL: readonly HintReason["kind"][] = ["completes-run", "turns-up", "joins-suit"];

const emptyCount = ({ piles }: Position): number => piles.filter((pile) => pile.length === 0).length;

/** Counts only cards that were face up at the `start`, so that a lucky card that turns up is no reason. */
function joinCount({ piles, foundations }: Position, start: Position): number {
  const joinsOf = (pile: number[], column: number): number =>
    pile.filter((card, i) => i > start.faceDown[column] && continuesRun(pile[i - 1], card)).length;
  return piles.reduce((sum, pile, column) => sum + joinsOf(pile, column), foundations.length * (KING - 1));
}

/** What has been gained between two positions with no deal between them. */
export function gains(start: Position, end: Position): HintReason[] {
  const turned = end.faceDown.findIndex((count, column) => count < start.faceDown[column]);
  const emptied = end.piles.findIndex((pile, column) => pile.length === 0 && start.piles[column].length > 0);
  const completes = end.foundations.length > start.foundations.length;
  const reasons: HintReason[] = [];
  if (completes) reasons.push({ kind: "completes-run" });
  if (turned >= 0) reasons.push({ kind: "turns-up", column: turned });
  if (emptyCount(end) > emptyCount(start)) reasons.push({ kind: "empties-column", column: emptied });
  if (!completes && joinCount(end, start) > joinCount(start, start)) reasons.push({ kind: "joins-suit" });
  return reasons;
}

/** The single moves that gain something of one of these kinds. */
export function movesThatGain(game: Game, ...kinds: HintReason["kind"][]): Move[] {
  const gainsIt = (move: Move): boolean =>
    gains(game.position, after(game, [move]).position).some((reason) => kinds.includes(reason.kind));
  return game.legalMoves().filter((move) => move.kind === "pile" && gainsIt(move));
}

/** The first plan of a line: as few moves as have something to show for themselves. */
export function explainSpider(game: Game, line: readonly Move[]): ExplainedPlan {
  if (line[0].kind === "deal") {
    const passedOver = movesThatGain(game, ...BURIED_BY_A_DEAL);
    return { moves: [line[0]], reasons: [{ kind: "deals", isLastResort: passedOver.length === 0 }] };
  }
  const positions = visibleCourse(game, line);
  const [start] = positions;
  const length = planLength(positions);
  const end = positions[length];
  const endsInDeal =
    line[positions.length - 1]?.kind === "deal" &&
    unseenCount(positions[positions.length - 1]) === unseenCount(start);

  const reasons = gains(start, end);
  const parked = firstFilled(positions.slice(0, length + 1));
  if (reasons.length > 0 && parked >= 0 && length > 1 && emptyCount(end) >= emptyCount(start)) {
    reasons.push({ kind: "sorts", column: parked });
  }
  if (endsInDeal) {
    const onlyFills = reasons.length === 0 && emptyCount(start) > 0;
    reasons.push(onlyFills ? { kind: "fills-columns" } : { kind: "tidies" });
  }
  return { moves: line.slice(0, length), reasons: reasons.length > 0 ? reasons : [{ kind: "prepares" }] };
}

/** The positions along a line, as far as a player can foresee them: up to a deal, or until a card turns up. */
function visibleCourse(game: Game, line: readonly Move[]): Position[] {
  const positions = [game.position];
  let current = game;
  for (const move of line) {
    if (move.kind === "deal" || unseenCount(current.position) < unseenCount(game.position)) break;
    current = after(current, [move]);
    positions.push(current.position);
  }
  return positions;
}

/** A plan that borrows an empty column goes on until it has given it back, if it ever does. */
function planLength(positions: readonly Position[]): number {
  const [start] = positions;
  const hasGained = (position: Position): boolean => gains(start, position).length > 0;
  const repaid = positions.findIndex(
    (position) => hasGained(position) && emptyCount(position) >= emptyCount(start),
  );
  const gained = repaid >= 0 ? repaid : positions.findIndex(hasGained);
  return gained >= 0 ? gained : positions.length - 1;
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
