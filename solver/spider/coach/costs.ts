import { type Card, KING, rankOf } from "../../../engine/index.js";

// The rough costs that steer the search towards tidy positions. They only decide which plans are looked at:
// the network chooses among those.

export const MOVE_COST = 3;
export const FACE_DOWN_COST = 40;
export const ON_FACE_DOWN = 50;
/** Extra for a run on a column's lowest face-up run, which is one move from being free. */
export const ON_LOWEST_RUN = 10;
const ON_OTHER_SUIT = 30;
/** Low, since mending it spends a place for good, and the search is apt to fill up with such moves. */
const ON_WRONG_RANK = 24;
const AT_FOOT = 40;
const KING_AT_FOOT = 24;
const FULL_RUN_CREDIT = 60;

/** By a run's length. It grows by the square, so that one long run beats two short ones. */
export const RUN_CREDIT = Int32Array.from({ length: KING + 1 }, (_, length) =>
  Math.round(FULL_RUN_CREDIT * (length / KING) ** 2),
);

export const costAtFoot = (head: Card): number => (rankOf(head) === KING ? KING_AT_FOOT : AT_FOOT);

/** For a run that does not continue the card under it. */
export const costOnCard = (under: Card, head: Card): number =>
  rankOf(under) === rankOf(head) + 1 ? ON_OTHER_SUIT : ON_WRONG_RANK;
