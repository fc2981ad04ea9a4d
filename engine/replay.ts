import { Game, type Result } from "./game.js";
import { gameFromLayout, type Layout } from "./layout.js";
import { type Log, parseLog, splitLog } from "./notation.js";
import { REASONS, type Reason } from "./reasons.js";
import type { Variant } from "./variants.js";

/** How a game starts: from a seed or from a layout. */
export type Start = { variant: Variant; seed: number } | { variant: Variant; layout: Layout };

export interface IllegalMove {
  /** From 1. */
  position: number;
  move: string;
  reason: Reason;
  message: string;
}

/** The count and the score are those of the legal moves played. */
export interface Verdict {
  result: Result | "illegal";
  moveCount: number;
  score: number | null;
  illegal: IllegalMove | null;
}

export function startGame(start: Start): Game {
  return "layout" in start
    ? gameFromLayout(start.variant, start.layout)
    : Game.fromSeed(start.variant, start.seed);
}

/**
 * Deals a game and plays a log on it.
 * @throws {InputError} if the variant, seed, layout or log cannot be read.
 * @example replay({ variant: "paeckchen", seed: 31, moves: "r r" }).result // "lost"
 */
export function replay(submission: Start & { moves: Log }): Verdict {
  return playLog(startGame(submission), submission.moves);
}

/** Like {@link replay}, for a caller who also wants the game as it then stands, or its canonical log. */
export function playLog(game: Game, log: Log): Verdict {
  const playedBefore = game.moves.length;
  const reason = game.playAll(parseLog(log));
  const moveCount = game.moves.length;
  if (!reason) return { result: game.result, moveCount, score: game.score, illegal: null };

  const index = moveCount - playedBefore;
  const illegal = { position: index + 1, move: tidy(splitLog(log)[index]), reason, message: REASONS[reason] };
  return { result: "illegal", moveCount, score: game.score, illegal };
}

/** The canonical spelling, made from the text because its numbers may be too large to print back. */
function tidy(token: string): string {
  return token
    .toLowerCase()
    .replace("–", "-")
    .replace("×", "x")
    .replace(/(?<!\d)0+(?=\d)/g, "");
}
