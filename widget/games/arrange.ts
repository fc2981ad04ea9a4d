import type { Game, Position } from "../../engine/index.js";
import { designOf } from "./designs.js";
import { readableHeight } from "./fan.js";
import { type Arrangement, cardOfWidth, columns, fittingWidth, type Room } from "./geometry.js";

/** Cards shrink in coarse steps, so that they seldom change size, and not below a width that a finger can hit. */
const SHRINK = 0.88;
const NARROWEST_PX = 32;

/**
 * Sets out a game with the widest cards at which its position can be read. The foot of the felt may be `covered` by
 * a notice: the piles then close up, and the cards keep their size if they can.
 */
export function arrange({ variant, position }: Game, felt: Room, covered = 0): Arrangement {
  const [{ scheme, width }] = designOf(variant)
    .schemes.filter(({ leastHeight = 0 }) => felt.height >= leastHeight)
    .map((scheme) => ({ scheme, width: fittingWidth(felt, scheme.across, scheme.down) }))
    .sort((a, b) => b.width - a.width);
  const room = { ...felt, height: felt.height - covered };
  // The columns stay where they are, however the cards shrink.
  const middle = columns(room, width, scheme.across);
  for (let tried = width; ; tried = Math.max(Math.floor(tried * SHRINK), NARROWEST_PX)) {
    const left = (column: number): number => Math.round(middle(column) - tried / 2);
    const arrangement = scheme.arrange(room, cardOfWidth(tried), left, position);
    if (tried <= NARROWEST_PX || isReadable(arrangement, position, room)) return arrangement;
  }
}

const isReadable = (
  { card, piles, foundations, stock }: Arrangement,
  position: Position,
  room: Room,
): boolean =>
  piles.every(({ height }, pile) => height >= readableHeight(position, pile, card)) &&
  [stock, ...foundations].every(({ y, height }) => y + height <= room.height);
