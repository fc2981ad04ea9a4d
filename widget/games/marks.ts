import { continuesRun, type Game, type Move, runLength, suitOf, topOf } from "../../engine/index.js";
import { designOf } from "./designs.js";
import { cardsMoved, movesOf, mustRedeal, type Selection, targetOf } from "./moves.js";
import { isSameSpot, type Placement, type Spot, STOCK } from "./placement.js";

/** How a card is set off from the others. */
export type CardMarks = Record<
  "back" | "buried" | "free" | "blocked" | "wanted" | "lifted" | "target",
  boolean
>;

/** Decides what is lit up: the cards in hand and where they can go, or a move that is being pointed out. */
export class Marks {
  readonly #lifted: Selection | null;
  readonly #targets: Spot[];
  readonly #game: Game;

  constructor(game: Game, selection: Selection | null, hinted: Move | undefined) {
    this.#game = game;
    const moves = selection ? movesOf(game, selection) : hinted ? [hinted] : [];
    const pointedAt =
      hinted && "from" in hinted ? { pile: hinted.from, count: cardsMoved(game, hinted) } : null;
    this.#lifted = selection ?? pointedAt;
    this.#targets = moves.map((move) => targetOf(game, move));
    if (mustRedeal(game)) this.#targets.push(STOCK);
  }

  isTarget(spot: Spot): boolean {
    return this.#targets.some((target) => isSameSpot(target, spot));
  }

  ofCard({ card, spot, depth, faceUp, buried = false }: Placement): CardMarks {
    const { position, variant } = this.#game;
    const { buildsFoundations } = designOf(variant);
    const isInPile = spot.kind === "pile";
    const above = isInPile ? position.piles[spot.index].length - depth - 1 : Number(buried);
    const free = isInPile && above < runLength(position, spot.index);
    return {
      back: !faceUp,
      buried,
      free,
      blocked: isInPile && faceUp && !free && !buildsFoundations,
      wanted: buildsFoundations && continuesRun(card, topOf(position.foundations[suitOf(card)])),
      lifted: isInPile && this.#lifted?.pile === spot.index && above < this.#lifted.count,
      target: above === 0 && this.isTarget(spot),
    };
  }
}
