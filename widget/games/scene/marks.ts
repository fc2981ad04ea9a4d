import {
  type Card,
  cardsIn,
  type Game,
  isTransfer,
  type Move,
  type Pile,
  type Role,
  rankOf,
  STOCK,
  samePile,
  sourceOf,
  suitOf,
} from "../../../engine/index.js";
import { designOf } from "../designs.js";
import type { Placement } from "../layout/placement.js";
import { aimOf, liftable, movesOf, type Selection, takenBy } from "../play/moves.js";
import { mustRedeal } from "../play/stock.js";

/** How a card is set off from the others. */
export type CardMarks = Record<
  "back" | "buried" | "free" | "blocked" | "wanted" | "lifted" | "target" | "taught",
  boolean
>;

/** Decides what is lit up: the cards in hand and where they can go, a move that is pointed out, or a lesson's piles. */
export class Marks {
  readonly #lifted: Selection | null;
  readonly #targets: Pile[];
  readonly #taught: Role | null;
  readonly #game: Game;

  constructor(game: Game, selection: Selection | null, hinted: Move | undefined, taught: Role | null = null) {
    this.#game = game;
    this.#taught = selection || hinted ? null : taught;
    const moves = selection ? movesOf(game, selection) : hinted ? [hinted] : [];
    this.#lifted = selection ?? (hinted ? takenBy(game, hinted) : null);
    this.#targets = moves.map((move) => aimOf(game, move));
    if (mustRedeal(game)) this.#targets.push(STOCK);
  }

  isTarget(pile: Pile): boolean {
    return this.#targets.some((target) => samePile(target, pile));
  }

  isTaught({ role }: Pile): boolean {
    return role === this.#taught;
  }

  ofCard({ card, pile, depth, faceUp, buried }: Placement): CardMarks {
    const game = this.#game;
    const lifted = this.#lifted;
    const { tints } = designOf(game);
    const above = cardsIn(game.position, pile).length - depth - 1;
    const free = above < liftable(game, pile);
    return {
      back: !faceUp,
      buried,
      free,
      blocked: tints === "blocked" && pile.role === "column" && faceUp && !free,
      wanted: tints === "wanted" && rankOf(card) === game.position.foundations[suitOf(card)].length + 1,
      lifted: lifted !== null && samePile(lifted.pile, pile) && above < lifted.count,
      target: above === 0 && this.isTarget(pile),
      taught: above === 0 && this.isTaught(pile),
    };
  }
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
