import type { Position } from "../../engine/index.js";
import type { GameDesign, Scheme } from "./design.js";
import { readableHeight, stripOf } from "./layout/fan.js";
import { type Box, boxAt, type CardSize, FOOT, marginOf, type Room, times } from "./layout/geometry.js";
import { nextFoundationMove } from "./play/foundation-move.js";

const PACKETS = 12;
const HALF = PACKETS / 2;
const SUITS = 4;
/** The width of the block at the side, in columns. */
const RAIL = 2.3;
const FAN = { foldsRuns: true };

/** The room below a foundation for the name of its next card. */
const captionOf = (room: Room): number => room.line + FOOT;

/** The redeal and the foundations lie in a row above the packets. */
const belowRow = (perRow: number, down: number): Scheme => ({
  across: perRow,
  down,
  arrange(room, card, left, { position }) {
    const y = marginOf(card);
    const top = y + card.height + captionOf(room);
    return {
      stock: [boxAt(left(0), y, card)],
      foundation: times(SUITS, (suit) => boxAt(left(perRow - SUITS + suit), y, card)),
      column: packets(position, room, card, { perRow, left, top }),
    };
  },
});

/** In a wide room they form a block at the side. */
const besideRail: Scheme = {
  across: HALF + RAIL,
  down: 7.2,
  arrange(room, card, left, { position }) {
    const top = Math.round(marginOf(card) / 2);
    const row = (index: number): number => top + room.line + index * (card.height + captionOf(room) + top);
    return {
      stock: [boxAt(left(0.5), row(2), card)],
      foundation: times(SUITS, (suit) => boxAt(left(suit % 2), row(suit >> 1), card)),
      column: packets(position, room, card, { perRow: HALF, left: (column) => left(column + RAIL), top }),
    };
  },
};

export const paeckchen: GameDesign = {
  schemes: [belowRow(HALF, 8.6), belowRow(PACKETS, 5.6), besideRail],
  fan: FAN,
  tints: "wanted",
  merit: (_, target) => Number(target.role === "foundation"),
  tapTakesRun: true,
  notARun: "not-a-run",
  plainMoves: (game) => nextFoundationMove(game) ?? [],
  lesson: (text) => [
    { about: "foundation", words: text.foundations },
    { about: "column", words: text.ownSuit },
    { about: "stock", words: text.gather },
  ],
};

interface Grid {
  perRow: number;
  left(column: number): number;
  top: number;
}

function packets(position: Position, room: Room, card: CardSize, { perRow, left, top }: Grid): Box[] {
  const height = room.height - top;
  const around = room.line + FOOT;
  const upper = perRow === PACKETS ? height : upperRowHeight(position, card, around, height);
  return times(PACKETS, (i) => ({
    x: left(i % perRow),
    y: top + room.line + (i < perRow ? 0 : upper),
    width: card.width,
    height: (i < perRow ? upper : height - upper) - around,
  }));
}

/** Two rows share the height by the length of their longest packets, as far as both can then be read. */
function upperRowHeight(position: Position, card: CardSize, around: number, height: number): number {
  const { piles } = position;
  const ofRows = (heightOf: (pile: number) => number): number[] =>
    [0, HALF].map((first) => around + Math.max(...times(HALF, (i) => heightOf(first + i))));
  const [upper, lower] = ofRows((i) => card.height + stripOf(card) * Math.max(piles[i]?.length ?? 0, 4));
  const [leastUpper, leastLower] = ofRows((i) =>
    piles[i] ? readableHeight(position, i, { ...FAN, card }) : 0,
  );
  if (leastUpper + leastLower > height) return Math.round((height * leastUpper) / (leastUpper + leastLower));
  const share = Math.round(Math.min((height * upper) / (upper + lower), upper * 1.2));
  return Math.min(Math.max(share, leastUpper), height - leastLower);
}
