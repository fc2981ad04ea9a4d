import { continuesRun, type Position } from "../../engine/index.js";
import { indexDepthOf } from "../art/index-size.js";
import type { Size } from "./geometry.js";

/** What shows of a covered card that must be read, at the least. */
const READABLE_PX = 14;
/** With room to spare, small cards show more than their index, to be easier to touch. */
const FINGER_PX = 21;
const FOLDED_PX = 3;
const BACK_PX = 2;

const sum = (numbers: number[]): number => numbers.reduce((total, n) => total + n, 0);

/** How much of a covered card must show for its rank and suit to be read. */
export const stripOf = ({ width }: Size): number => Math.max(Math.ceil(indexDepthOf(width)), READABLE_PX);

/**
 * How much shows of each covered card of a pile, in four ever longer fans: shut, folded, open and roomy. Folded is
 * the shortest that can be read: it hides the inside of a run, which its two ends imply. The cards around `peek`
 * are open in all of them.
 */
function fansOf({ piles, faceDown }: Position, index: number, card: Size, peek?: number): number[][] {
  const pile = piles[index];
  const hidden = faceDown[index];
  const strip = stripOf(card);
  const steps = pile.slice(0, -1).map((covered, i) => {
    if (i < hidden) return [0, BACK_PX, BACK_PX * 2, Math.max(card.width / 9, 7)];
    const roomy = Math.max(strip, card.width * 0.32, FINGER_PX);
    if (peek !== undefined && Math.abs(i - peek) < 2) return [strip, strip, strip, roomy];
    const isInner = i > hidden && continuesRun(pile[i - 1], covered) && continuesRun(covered, pile[i + 1]);
    return [0, isInner ? FOLDED_PX : strip, strip, roomy];
  });
  return [0, 1, 2, 3].map((fan) => steps.map((step) => step[fan]));
}

/** The least height in which a pile can be read. */
export const readableHeight = (position: Position, pile: number, card: Size): number =>
  card.height + sum(fansOf(position, pile, card)[1]);

/** How far below its first card each card of a pile lies, when the pile is spread as well as `height` allows. */
export function spread(
  position: Position,
  pile: number,
  card: Size,
  height: number,
  peek?: number,
): number[] {
  const fans = fansOf(position, pile, card, peek);
  const room = height - card.height;
  const fitting = Math.max(
    fans.findLastIndex((fan) => sum(fan) <= room),
    0,
  );
  const [shorter, longer = shorter] = fans.slice(fitting);
  const share = Math.max(room - sum(shorter), 0) / (sum(longer) - sum(shorter) || 1);
  const offsets = [0];
  for (const [i, step] of shorter.entries()) offsets.push(offsets[i] + step + (longer[i] - step) * share);
  return offsets;
}
