import { Game, InputError, playLog, type Variant } from "../../engine/index.js";

/** What keeps a solution from being a canonical log that wins, in words that follow the seed; null if nothing does. */
export function solutionFault(variant: Variant, seed: number, solution: string): string | null {
  const game = Game.fromSeed(variant, seed);
  try {
    const { result, illegal } = playLog(game, solution);
    if (illegal) return `has an illegal move at ${illegal.position}: ${illegal.message}`;
    if (result !== "won") return `has a solution that ends ${result}`;
    return game.log === solution ? null : "has a solution that is not canonical";
  } catch (error) {
    if (error instanceof InputError) return `has an unreadable solution: ${error.message}`;
    throw error;
  }
}
