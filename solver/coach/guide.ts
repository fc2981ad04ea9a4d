import { type Card, KING, rankOf } from "../../engine/index.js";

// The rough costs that steer the search towards tidy positions. They only decide which plans are looked at:
// the network chooses among those.

export const G = {
  move: 5,
  hidden: 40,
  onHidden: 50,
  otherSuit: 28,
  brk: 38,
  foot: 28,
  kingFoot: 16,
  long: 30,
  patience: 5,
};
export const MOVE_COST: number = G.move;
export const FACE_DOWN_COST: number = G.hidden;
const ON_FACE_DOWN: number = G.onHidden;
const ON_OTHER_SUIT: number = G.otherSuit;
const ON_WRONG_RANK: number = G.brk;
const AT_FOOT: number = G.foot;
const KING_AT_FOOT: number = G.kingFoot;
const FULL_RUN_CREDIT: number = G.long;

/** By a run's length. It grows by the square, so that one long run beats two short ones. */
export const RUN_CREDIT = Int32Array.from({ length: KING + 1 }, (_, length) =>
  Math.round(FULL_RUN_CREDIT * (length / KING) ** 2),
);

export const costAtFoot = (head: Card): number => (rankOf(head) === KING ? KING_AT_FOOT : AT_FOOT);

export const costOnFaceDown = (): number => ON_FACE_DOWN;

/** For a run that does not continue the card under it. */
export const costOnCard = (under: Card, head: Card): number =>
  rankOf(under) === rankOf(head) + 1 ? ON_OTHER_SUIT : ON_WRONG_RANK;
