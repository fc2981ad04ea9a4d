import { Game, type Move, type Position, REDEAL } from "../../engine/index.js";
import { copyPosition } from "../../engine/position.js";
import type { Plan } from "../game-solver.js";
import type { Work } from "../task.js";
import { shortestStretch } from "./solve.js";

/** Päckchen hides nothing. */
export interface PaeckchenSight {
  readonly variant: "paeckchen";
  readonly position: Position;
}

export const sight = ({ position }: Game): PaeckchenSight => ({
  variant: "paeckchen",
  position: copyPosition(position),
});

/** With every card in sight the coach plays perfectly, and knows how the game will end. */
export function* plan({ variant, position }: PaeckchenSight): Work<Plan | null> {
  const game = new Game(variant, copyPosition(position));
  const stretches: Move[][] = [];
  while (game.result === "unfinished") {
    const start = game.moves.length;
    game.playAll([...(yield* shortestStretch(game.position)), REDEAL]);
    stretches.push(game.moves.slice(start));
  }
  return stretches.length === 0 ? null : { moves: stretches[0], outlook: game.loss === null ? 1 : 0 };
}
