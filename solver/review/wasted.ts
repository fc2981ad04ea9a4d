import { type Game, type Move, movedCount, type PileMove, pileMove } from "../../engine/index.js";
import { after, positionKey, unseenCount } from "../advice/lines.js";
import { gains } from "../spider/reasons.js";
import type { Work } from "../task.js";
import type { Findings, WastedMoves } from "./moments.js";

/** How many moves apart the two halves of a detour may lie. */
const DETOUR_SPAN = 8;

/**
 * Finds the moves of a Spider game that achieved nothing. No finding spans a new card, so none needs hindsight.
 * @param history the game before each move, and after the last.
 */
export function* findWastedMoves(
  history: readonly Game[],
  moves: readonly Move[],
  findings: Findings,
): Work<void> {
  const lastVisit = new Map<string, number>();
  for (const [at, { position }] of history.entries()) {
    lastVisit.set(positionKey(position), at);
    yield 1;
  }
  for (let at = 0; at < moves.length; ) {
    const length = (lastVisit.get(positionKey(history[at].position)) ?? at) - at;
    const waste: Omit<WastedMoves, "kind"> | null =
      length > 0
        ? { how: "circle", length, cost: length }
        : (detour(history, moves, at) ?? idle(history, moves, at));
    if (waste) findings.add({ kind: "wasted", at, ...waste });
    at += waste?.length ?? 1;
    yield 1;
  }
}

function detour(
  history: readonly Game[],
  moves: readonly Move[],
  at: number,
): Omit<WastedMoves, "kind"> | null {
  const first = moves[at];
  if (first.kind !== "pile") return null;
  const start = history[at];
  const count = movedCount(start.position, first);
  for (let end = at + 1; end < Math.min(at + DETOUR_SPAN, moves.length); end++) {
    if (unseenCount(history[end].position) < unseenCount(start.position)) return null;
    const second = moves[end];
    if (second.kind !== "pile" || second.from !== first.to) continue;
    const between = moves.slice(at + 1, end);
    const direct = second.to === first.from ? [] : [pileMove(first.from, second.to, count)];
    const goal = positionKey(history[end + 1].position);
    const arrives = (line: Move[]): boolean => {
      const game = start.copy();
      return game.playAll(line) === null && positionKey(game.position) === goal;
    };
    if (arrives([...direct, ...between]) || arrives([...between, ...direct])) {
      return { how: "detour", length: end + 1 - at, cost: 2 - direct.length };
    }
  }
  return null;
}

function idle(
  history: readonly Game[],
  moves: readonly Move[],
  at: number,
): Omit<WastedMoves, "kind"> | null {
  const move = moves[at];
  if (move.kind !== "pile" || !onlyShifts(history[at], move)) return null;
  const isUsed = (column: number): boolean => column === move.from || column === move.to;
  const next = moves.find(
    (later, i) => i > at && (later.kind !== "pile" || isUsed(later.from) || isUsed(later.to)),
  );
  return next?.kind === "pile" ? null : { how: "idle", length: 1, cost: 1 };
}

/** Whether a move takes cards from one place to another just as good: it can be reversed, and gains nothing. */
function onlyShifts(game: Game, move: PileMove): boolean {
  const { position } = game;
  const next = after(game, [move]);
  const fillsColumn = position.piles[move.to].length === 0 && next.position.piles[move.from].length > 0;
  const back = pileMove(move.to, move.from, movedCount(position, move));
  return !fillsColumn && gains(position, next.position).length === 0 && typeof next.judge(back) !== "string";
}
