import { Game, playLog, type Role, type Variant } from "../../engine/index.js";

/** A moment of a real game, and what to show of it. */
export interface Scene {
  variant: Variant;
  seed: number;
  /** The moves that lead here. */
  log: string;
  /** The columns to draw, numbered from 1; all of them if left out. */
  piles?: number[];
  /** How many columns stand side by side, if not all. */
  perRow?: number;
  /** The piles to draw above the columns. */
  top?: Exclude<Role, "column">[];
  /** Moves to draw as arrows. The engine decides which of them are crossed out. */
  arrows?: string[];
  /** Cards to highlight, such as `2S`. */
  marked?: string[];
}

/** Gives the scenes of one game, each by how many moves of its line have been played. */
export function scenesOf(
  variant: Variant,
  seed: number,
  line = "",
): (moveCount: number, shown: Partial<Scene>) => Scene {
  return (moveCount, shown) => ({
    variant,
    seed,
    log: line.split(" ").slice(0, moveCount).join(" "),
    ...shown,
  });
}

export function gameOf({ variant, seed, log }: Scene): Game {
  const game = Game.fromSeed(variant, seed);
  const { illegal } = playLog(game, log);
  if (illegal) throw new Error(`A figure's move ${illegal.position} is illegal: ${illegal.message}`);
  return game;
}
