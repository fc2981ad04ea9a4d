import { continuesRun, type Game, type Move, runLength, suitOf, topOf } from "../../engine/index.js";
import { layoutOf } from "../games/index.js";
import type { Placement, Spot } from "../games/placement.js";
import { cardsMoved, movesOf, mustRedeal, type Selection, targetOf } from "../input/choose.js";

/** @example classes("card", isFaceDown && "back") */
export const classes = (...names: unknown[]): string => names.filter(Boolean).join(" ");

/** Decides what is lit up: the cards in hand and where they can go, or a move that is being pointed out. */
export class Marks {
  private readonly lifted: Selection | null;
  private readonly targets: Spot[];

  constructor(
    private readonly game: Game,
    selection: Selection | null,
    shown: Move | null,
  ) {
    const moves = selection ? movesOf(game, selection) : shown ? [shown] : [];
    const pointedAt = shown && "from" in shown ? { pile: shown.from, count: cardsMoved(game, shown) } : null;
    this.lifted = selection ?? pointedAt;
    this.targets = moves.map((move) => targetOf(game, move));
    if (mustRedeal(game)) this.targets.push({ kind: "stock", index: 0 });
  }

  isTarget({ kind, index }: Spot): boolean {
    return this.targets.some((target) => target.kind === kind && target.index === index);
  }

  ofCard({ card, spot, depth, faceUp, buried }: Placement): string {
    const { position, variant } = this.game;
    const { buildsFoundations } = layoutOf(variant);
    const isInPile = spot.kind === "pile";
    const above = isInPile ? position.piles[spot.index].length - depth - 1 : Number(Boolean(buried));
    const isFree = isInPile && above < runLength(position, spot.index);
    const isWanted = buildsFoundations && continuesRun(card, topOf(position.foundations[suitOf(card)]));
    return classes(
      "card",
      !faceUp && "back",
      buried && "buried",
      isFree ? "free" : isInPile && faceUp && !buildsFoundations && "blocked",
      isWanted && "wanted",
      isInPile && this.lifted?.pile === spot.index && above < this.lifted.count && "lifted",
      above === 0 && this.isTarget(spot) && "target",
    );
  }
}
