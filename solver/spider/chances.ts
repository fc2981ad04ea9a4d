import {
  continuesRun,
  type Game,
  type Move,
  movedCount,
  type PileMove,
  pileMove,
  runLength,
  topOf,
} from "../../engine/index.js";
import { after } from "../advice/lines.js";
import type { Chance } from "../game-solver.js";
import type { Work } from "../task.js";
import { plan, sight } from "./coach/index.js";
import { gainingMoves, hasGained } from "./reasons.js";

/** A longer plan is not in plain sight. */
const PLAIN_MOVES = 4;

/** A build on another suit while its own lay open, and what a deal buries. */
export function* chances(start: Game, stretch: readonly Move[]): Work<Chance[]> {
  const found: Chance[] = [];
  const game = start.copy();
  /** The columns that the latest moves have filled, one after another. */
  let filled: number[] = [];
  for (const [at, move] of stretch.entries()) {
    if (move.kind === "pile") {
      const inSuit = sameSuitBuild(game, move);
      if (inSuit) found.push({ at, instead: "mixed-build", moves: [inSuit] });
      filled = game.position.piles[move.to].length === 0 ? [...filled, move.to] : [];
    } else {
      for (const moves of yield* plainGains(game)) {
        if (!emptiesAgain(start, stretch.slice(0, at), moves)) found.push({ at, instead: "deal", moves });
      }
      const first = at - filled.length;
      // The rules forced the filling, but not its cards: the empty columns could have been used first.
      const earlier = first < at ? yield* plainGains(after(start, stretch.slice(0, first))) : [];
      for (const moves of earlier) found.push({ at: first, instead: "other-move", moves });
    }
    game.play(move);
  }
  return found;
}

/** Where the cards of a build on another suit could have gone in their own, unless that is where they lay. */
function sameSuitBuild({ position }: Game, move: PileMove): PileMove | null {
  const { piles } = position;
  const count = movedCount(position, move);
  const head = piles[move.from][piles[move.from].length - count];
  const suits = (pile: number[]): boolean => pile.length > 0 && continuesRun(topOf(pile), head);
  if (piles[move.to].length === 0 || suits(piles[move.to]) || count < runLength(position, move.from))
    return null;
  const to = piles.findIndex(suits);
  return to < 0 ? null : pileMove(move.from, to);
}

/** Short ways to turn up a card or lengthen a run: the coach's first, and then the single moves. */
function* plainGains(game: Game): Work<Move[][]> {
  const coachs = ((yield* plan(sight(game), "full"))?.moves ?? []).filter((move) => move.kind !== "deal");
  const beginnings = coachs.slice(0, PLAIN_MOVES).map((_, index) => coachs.slice(0, index + 1));
  const singles = gainingMoves(game).sort((a, b) => Number(b.turnsUp) - Number(a.turnsUp));
  return [
    ...beginnings.filter((moves) => hasGained(game.position, after(game, moves).position)),
    ...singles.map(({ move }) => [move]),
  ];
}

/** Whether some moves would clear a column that the player has had to fill since the last new card. */
function emptiesAgain(start: Game, played: readonly Move[], moves: readonly Move[]): boolean {
  const game = start.copy();
  const emptyAfter = (move: Move | null): number[] => {
    if (move) game.play(move);
    return game.position.piles.flatMap((pile, column) => (pile.length === 0 ? [column] : []));
  };
  const wereEmpty = [null, ...played].flatMap(emptyAfter);
  return moves.flatMap(emptyAfter).some((column) => wereEmpty.includes(column));
}
