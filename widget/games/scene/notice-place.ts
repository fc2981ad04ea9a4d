import { stripOf } from "../layout/fan.js";
import { type Box, boxAt, overlap } from "../layout/geometry.js";
import type { Scene } from "./scene.js";

export type NoticePlace = "foot" | "head";

/** What it costs to hide a card or a place: one that is pointed out, one that can be played, and any other. */
const MARKED = 30;
const PLAYABLE = 3;
const PLAIN = 1;
/** A notice that jumps about is hard to press, so it changes ends only for more than a small gain. */
const LEAST_GAIN = 6;

/** A notice lies over the cards and moves none. It goes to the end of the table at which it hides less. */
export function placeNotice(
  scene: Scene,
  boxes: Record<NoticePlace, Box>,
  present: NoticePlace,
): NoticePlace {
  const other = present === "foot" ? "head" : "foot";
  return costOf(scene, boxes[present]) - costOf(scene, boxes[other]) > LEAST_GAIN ? other : present;
}

/** A card counts as hidden once its rank and suit are. */
function costOf({ card, cards, spots, arrows }: Scene, notice: Box): number {
  const index = { width: card.width, height: stripOf(card) };
  const things = [
    ...arrows.flatMap(({ from, to }) => (to ? [from, to] : [from])).map((box) => ({ ...box, cost: MARKED })),
    ...cards
      .filter(({ faceUp, buried }) => faceUp && !buried)
      .map(({ x, y, marks }) => ({ x, y, cost: marks.free ? PLAYABLE : PLAIN })),
    ...spots
      .filter(({ isButton }) => isButton)
      .map(({ box, pile }) => ({ ...box, cost: pile.role === "stock" ? PLAYABLE : 0 })),
  ];
  return things.reduce(
    (sum, { x, y, cost }) => sum + (overlap(boxAt(x, y, index), notice) > 0.2 ? cost : 0),
    0,
  );
}
