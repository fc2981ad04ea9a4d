// The one judgement of a stretch. The review reports what it finds, and a hint is mended until it finds nothing.
import { DEAL, type Game, type Move } from "../../engine/index.js";
import type { Chance, GameSolver } from "../game-solver.js";
import type { Work } from "../task.js";
import { type Aim, aimsOf, cardOf, pursue } from "./aims.js";
import {
  after,
  faceDownCount,
  isStockSeen,
  keysAlong,
  positionKey,
  type Stretch,
  sharedLength,
  unseenCount,
} from "./lines.js";

/** How many moves ahead the consequences of leaving one out are followed. */
const HORIZON = 100;

/** Some moves of a stretch, and fewer that end it no worse. */
export interface Saving {
  /**
   * - `circle`: the moves end where they began.
   * - `idle`: one move can simply be left out.
   * - `detour`: fewer moves do as much, as when cards are moved twice.
   */
  how: "circle" | "detour" | "idle";
  at: number;
  length: number;
  shorter: Move[];
  /** Whether the shorter moves lead to the very same position, so that nothing later can depend on the choice. */
  isExact: boolean;
}

/** A chance that has been played out. */
export interface TakenChance extends Chance {
  /** The whole stretch with the chance taken. */
  readonly line: Move[];
}

export const withSaving = (moves: readonly Move[], { at, length, shorter }: Saving): Move[] =>
  moves.toSpliced(at, length, ...shorter);

export const isNoWorse = (standing: readonly number[], than: readonly number[]): boolean =>
  standing.every((count, index) => count >= than[index]);

/** A stretch is judged before its deal, since the cards that a deal brings are luck. */
function splitDeal({ start, moves }: Stretch): { body: readonly Move[]; deal: Move[] } {
  const deals = moves.at(-1)?.kind === "deal" && !isStockSeen(after(start, moves));
  return deals ? { body: moves.slice(0, -1), deal: [DEAL] } : { body: moves, deal: [] };
}

/** Whether a game ends a stretch as another does, and stands no worse. */
function endsNoWorse(solver: GameSolver, game: Game, than: Game, deal: readonly Move[]): boolean {
  if (than.result === "won") return game.result === "won";
  return (
    (game.result !== "lost" || than.result === "lost") &&
    `${game.position.faceDown}` === `${than.position.faceDown}` &&
    unseenCount(game) === unseenCount(than) &&
    deal.every((move) => typeof game.judge(move) !== "string") &&
    isNoWorse(solver.standing(game.position), solver.standing(than.position))
  );
}

/**
 * The ways to shorten a stretch, in the order of play. They may overlap. A null now and then lets the caller pause.
 * Each has been played to the end of the stretch, or to a position that the stretch has too.
 */
export function* savingsIn(solver: GameSolver, stretch: Stretch): Generator<Saving | null> {
  const { body, deal } = splitDeal(stretch);
  const keys = keysAlong(stretch.start, body);
  const lastVisit = new Map(keys.map((key, at) => [key, at]));
  const game = stretch.start.copy();
  for (let at = 0; at < body.length; ) {
    const length = (lastVisit.get(keys[at]) ?? at) - at;
    if (length > 0) {
      // It begins where the shorter line first parts from this one, so that the better move is another move.
      const alike = sharedLength(body.slice(at + length), body.slice(at));
      yield { how: "circle", at: at + alike, length, shorter: [], isExact: true };
    } else {
      const moves = body.slice(at, at + HORIZON);
      const end = after(game, moves);
      const isStretchEnd = at + moves.length === body.length;
      for (const aims of shortcuts(aimsOf(game, moves))) {
        const other = pursue(game, aims);
        if (other.moves.length >= end.moves.length) continue;
        const arrives = isStretchEnd
          ? endsNoWorse(solver, other, end, deal)
          : positionKey(other.position) === keys[at + moves.length];
        if (arrives) yield savingOf(game, at, moves, other.moves.slice(game.moves.length));
      }
      yield null;
    }
    const next = at + Math.max(length, 1);
    game.playAll(body.slice(at, next));
    at = next;
  }
}

/** The first card may go at once to where it goes next, or it may stay where it is. */
function shortcuts([first, ...rest]: readonly Aim[]): Aim[][] {
  if (first === null) return [];
  const next = rest.findIndex((aim) => cardOf(aim) !== undefined && cardOf(aim) === cardOf(first));
  return next < 0 ? [rest] : [[rest[next], ...rest.toSpliced(next, 1)], rest];
}

/** Keeps only the part in which two lines differ: up to where they first meet again, or else to their last moves in common. */
function savingOf(game: Game, at: number, played: readonly Move[], other: readonly Move[]): Saving {
  const [playedKeys, otherKeys] = [keysAlong(game, played), keysAlong(game, other)];
  const meeting = otherKeys.findIndex((key, count) => playedKeys.includes(key, count + 1));
  const isExact = meeting >= 0;
  const long = isExact ? played.slice(0, playedKeys.indexOf(otherKeys[meeting], meeting + 1)) : played;
  const short = isExact ? other.slice(0, meeting) : other;
  const head = sharedLength(short, long);
  const tail = isExact ? 0 : sharedLength(short.slice(head).reverse(), long.toReversed());
  const length = long.length - head - tail;
  const shorter = short.slice(head, short.length - tail);
  if (isExact && shorter.length === 0) return { how: "circle", at: at + head, length, shorter, isExact };
  return { how: length === 1 ? "idle" : "detour", at: at + head, length, shorter, isExact };
}

/** The chances that leave the player better off at the end of a stretch. Whether they keep a win is still to be seen. */
export function* chancesIn(solver: GameSolver, stretch: Stretch): Work<TakenChance[]> {
  if (!solver.chances) return [];
  const { start, moves } = stretch;
  const { body, deal } = splitDeal(stretch);
  const played = after(start, body);
  const taken: TakenChance[] = [];
  for (const chance of yield* solver.chances(start, moves)) {
    const game = taking(after(start, body.slice(0, chance.at)), chance.moves, body.slice(chance.at));
    const line = game.moves.slice(start.moves.length);
    if (
      deal.length > 0 &&
      game.result !== "lost" &&
      faceDownCount(game.position) < faceDownCount(played.position)
    ) {
      taken.push({ ...chance, line });
    } else if (endsNoWorse(solver, game, played, deal) && !endsNoWorse(solver, played, game, deal)) {
      taken.push({ ...chance, line: [...line, ...deal] });
    }
    yield 1;
  }
  return taken;
}

/** Plays some better moves, and then goes on as the player did. A card that has found a better place stays there. */
function taking(game: Game, better: readonly Move[], played: readonly Move[]): Game {
  const [first, later] = [aimsOf(game, better), aimsOf(game, played)];
  const isReplaced = later.length > 0 && cardOf(first[0]) === cardOf(later[0]);
  return pursue(game, [...first, ...later.slice(isReplaced ? 1 : 0)]);
}

/** The same stretch with safe cards going up as soon as they can, as the table plays them; null if that spoils it. */
export function withSafeMoves(solver: GameSolver, stretch: Stretch): Move[] | null {
  const { start } = stretch;
  const { body, deal } = splitDeal(stretch);
  const played = after(start, body);
  const game = pursue(start, aimsOf(start, body), true);
  const line = game.moves.slice(start.moves.length);
  const turnsUp = faceDownCount(game.position) < faceDownCount(start.position);
  if (turnsUp || game.result === "won") return line;
  return deal.length > 0 && endsNoWorse(solver, game, played, deal) ? [...line, ...deal] : null;
}
