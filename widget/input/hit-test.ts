import type { Box, Point } from "../games/geometry.js";
import type { Scene, SceneCard, SceneSpot } from "../games/scene.js";

/** How much of the held card must lie on a target for a drop to count. */
const LEAST_OVERLAP = 0.3;

const contains = (box: Box, { x, y }: Point, slack: number): boolean =>
  x >= box.x - slack &&
  x <= box.x + box.width + slack &&
  y >= box.y - slack &&
  y <= box.y + box.height + slack;

/** The share of `a` that lies in `b`. */
function overlap(a: Box, b: Box): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return (Math.max(across, 0) * Math.max(down, 0)) / (a.width * a.height);
}

/** A pile's card. It goes by where the cards belong, so that no animation delays or misleads a player. */
export const cardAt = ({ cards, card: size }: Scene, point: Point): SceneCard | undefined =>
  cards.findLast(({ spot, x, y }) => spot.kind === "pile" && contains({ x, y, ...size }, point, 1));

/** The spot under a point, among those that cards are put on. */
export const spotAt = ({ spots }: Scene, point: Point): SceneSpot | undefined =>
  spots.find(({ kind, isButton, box }) => isButton && kind !== "stock" && contains(box, point, 2));

/** The target under the pointer, where any foundation stands for the right one, or else one that the card overlaps well. */
export function targetNear({ spots }: Scene, under: SceneSpot | undefined, held: Box): SceneSpot | undefined {
  const closeness = (spot: SceneSpot): number =>
    spot === under || (spot.kind === "foundation" && under?.kind === "foundation")
      ? 2
      : overlap(held, spot.box);
  return spots
    .filter((spot) => spot.isTarget && spot.kind !== "stock" && closeness(spot) > LEAST_OVERLAP)
    .sort((a, b) => closeness(b) - closeness(a))[0];
}
