import { type Box, overlap, type Point } from "../games/layout/geometry.js";
import type { Scene, SceneCard, SceneSpot } from "../games/scene/scene.js";

/** How much of the held card must lie on a target for a drop to count. */
const LEAST_OVERLAP = 0.3;

const contains = (box: Box, { x, y }: Point, slack: number): boolean =>
  x >= box.x - slack &&
  x <= box.x + box.width + slack &&
  y >= box.y - slack &&
  y <= box.y + box.height + slack;

/** A card that can be pressed. It goes by where the cards belong, so that no animation delays or misleads a player. */
export const cardAt = ({ cards, card: size }: Scene, point: Point): SceneCard | undefined =>
  cards.findLast(({ isInPlay, x, y }) => isInPlay && contains({ ...size, x, y }, point, 1));

const takesCards = ({ pile, isButton }: SceneSpot): boolean =>
  isButton && pile.role !== "stock" && pile.role !== "waste";

/** The spot under a point, among those that cards are put on. */
export const spotAt = ({ spots }: Scene, point: Point): SceneSpot | undefined =>
  spots.find((spot) => takesCards(spot) && contains(spot.box, point, 2));

/** The target under the pointer, where any foundation or cell stands for a right one, or else one that the card overlaps well. */
export function targetNear({ spots }: Scene, under: SceneSpot | undefined, held: Box): SceneSpot | undefined {
  const closeness = (spot: SceneSpot): number => {
    const { role } = spot.pile;
    if (spot === under) return 3;
    return overlap(held, spot.box) + Number(role !== "column" && role === under?.pile.role);
  };
  return spots
    .filter((spot) => spot.isTarget && takesCards(spot) && closeness(spot) > LEAST_OVERLAP)
    .sort((a, b) => closeness(b) - closeness(a))[0];
}
