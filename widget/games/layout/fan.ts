import { continuesRun, type Position } from "../../../engine/index.js";
import { indexDepthOf } from "../../art/index-size.js";
import type { CardSize } from "./geometry.js";

/** What shows of a covered card that must be read, at the least. */
const READABLE_PX = 14;
/** With room to spare, small cards show more than their index, to be easier to touch. */
const FINGER_PX = 21;
const FOLDED_PX = 3;
const BACK_PX = 2;

/** How a game's columns spread. */
export interface Fan {
  /** Whether a crowded column may hide the inside of a run of one suit, which its two ends imply. */
  foldsRuns: boolean;
  /** The most that a small card shows, in a game whose short columns leave a phone room to spare. */
  amplePx?: number;
}

export interface FanStyle extends Fan {
  card: CardSize;
  /** The depth of a card that is spread out with its neighbours, however crowded the column is. */
  peek?: number;
}

const sum = (numbers: number[]): number => numbers.reduce((total, n) => total + n, 0);

/** How much of a covered card must show for its rank and suit to be read. */
export const stripOf = (card: CardSize): number => Math.max(Math.ceil(indexDepthOf(card)), READABLE_PX);

/** How much of it shows where there is room. */
export const roomyStripOf = (card: CardSize): number => Math.max(stripOf(card), card.width * 0.32, FINGER_PX);

/**
 * How much shows of each covered card of a column, in five ever longer fans: shut, folded, open, roomy and ample. Folded is
 * the shortest that can be read.
 */
function fansOf({ piles, faceDown }: Position, index: number, style: FanStyle): number[][] {
  const { card, foldsRuns, amplePx = 0, peek } = style;
  const pile = piles[index];
  const hidden = faceDown[index];
  const [strip, roomy] = [stripOf(card), roomyStripOf(card)];
  const ample = Math.max(roomy, Math.min(amplePx, card.width * 0.58));
  const back = Math.max(card.width / 9, 7);
  const steps = pile.slice(0, -1).map((covered, i) => {
    if (i < hidden) return [0, BACK_PX, BACK_PX * 2, back, back];
    if (peek !== undefined && Math.abs(i - peek) < 2) return [roomy, roomy, roomy, roomy, ample];
    const isInner = i > hidden && continuesRun(pile[i - 1], covered) && continuesRun(covered, pile[i + 1]);
    return [0, foldsRuns && isInner ? FOLDED_PX : strip, strip, roomy, ample];
  });
  return [0, 1, 2, 3, 4].map((fan) => steps.map((step) => step[fan]));
}

/** The least height in which a column can be read. */
export const readableHeight = (position: Position, column: number, style: FanStyle): number =>
  style.card.height + sum(fansOf(position, column, style)[1]);

/** How far below its first card each card of a column lies, when it is spread as well as `height` allows. */
export function spread(position: Position, column: number, style: FanStyle, height: number): number[] {
  const fans = fansOf(position, column, style);
  const room = height - style.card.height;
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
