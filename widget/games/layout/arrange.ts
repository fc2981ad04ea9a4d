import type { Game } from "../../../engine/index.js";
import { designOf } from "../designs.js";
import { readableHeight } from "./fan.js";
import {
  type Arrangement,
  boundsOf,
  cardOfWidth,
  columnMiddles,
  fittingWidth,
  type Places,
  type Room,
} from "./geometry.js";

/** Cards shrink in coarse steps, so that they seldom change size, and not below a width that a finger can hit. */
const SHRINK = 0.88;
const NARROWEST_PX = 32;

export interface Wishes {
  largeRanks?: boolean;
  rightHanded?: boolean;
  /** The height to leave free at the foot. The piles close up for it, and the cards keep their size if they can. */
  reserved?: number;
}

/** Sets out a game with the widest cards at which its position can be read. */
export function arrange(game: Game, felt: Room, wishes: Wishes = {}): Arrangement {
  const { largeRanks = false, rightHanded = false, reserved = 0 } = wishes;
  const [{ scheme, width }] = designOf(game)
    .schemes.filter((scheme) => scheme.suits?.(felt) ?? true)
    .map((scheme) => ({ scheme, width: fittingWidth(felt, scheme.across, scheme.down) }))
    .sort((a, b) => b.width - a.width);
  const room = { ...felt, height: felt.height - reserved };
  // The columns stay where they are, however the cards shrink.
  const middle = columnMiddles(room, width, scheme.across);
  for (let tried = width; ; tried = Math.max(Math.floor(tried * SHRINK), NARROWEST_PX)) {
    const left = (column: number): number => Math.round(middle(column) - tried / 2);
    const card = cardOfWidth(tried, largeRanks);
    const places = scheme.arrange(room, card, left, game);
    if (tried <= NARROWEST_PX || isReadable(game, { card, places }, room))
      return { card, places: rightHanded ? mirrored(places, room) : places };
  }
}

function isReadable(game: Game, { card, places }: Arrangement, room: Room): boolean {
  const { position } = game;
  const { fan } = designOf(game);
  const { column = [], ...others } = places;
  return (
    position.piles.every((_, i) => column[i].height >= readableHeight(position, i, { ...fan, card })) &&
    Object.values(others).every((boxes) => boxes.every(({ y, height }) => y + height <= room.height))
  );
}

/** Each role's piles change sides as a block, so that they are still counted from the left. */
function mirrored(places: Places, room: Room): Places {
  const entries = Object.entries(places).map(([role, boxes]) => {
    const block = boundsOf(boxes);
    const shift = Math.round(room.width - block.width - 2 * block.x);
    return [role, boxes.map((box) => ({ ...box, x: box.x + shift }))];
  });
  return Object.fromEntries(entries);
}
