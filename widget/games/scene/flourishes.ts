import { type Card, cardsIn, type Game, isTransfer, type Move, sourceOf } from "../../../engine/index.js";
import type { Size } from "../layout/geometry.js";
import type { Placement } from "../layout/placement.js";

/** The win: every suit's cards swing out from the foundations into one wheel. */
export function wheel(placements: Placement[], felt: Size, size: Size): Placement[] {
  const reach = (length: number): number => (length - size.height) / 2 - 12;
  return placements.map((placement, i) => {
    const turn = (i + 0.5) / placements.length - 0.5;
    return {
      ...placement,
      buried: false,
      angle: turn * 360,
      x: (felt.width - size.width) / 2 + Math.sin(turn * 2 * Math.PI) * reach(felt.width),
      y: (felt.height - size.height) / 2 - Math.cos(turn * 2 * Math.PI) * reach(felt.height),
    };
  });
}

/** For a plan of several moves, the steps (from 1) at which each card is the lowest to be taken up. */
export function stepsOf(game: Game, plan: readonly Move[]): Map<Card, number[]> {
  const steps = new Map<Card, number[]>();
  if (plan.length < 2) return steps;
  const trial = game.copy();
  for (const [i, move] of plan.entries()) {
    const { position, rules } = trial;
    const card = isTransfer(move) && cardsIn(position, sourceOf(move)).at(-rules.cardsMoved(position, move));
    if (card) steps.set(card, [...(steps.get(card) ?? []), i + 1]);
    trial.play(move);
  }
  return steps;
}
