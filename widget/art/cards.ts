import { ACE, type Card, rankOf, suitOf } from "../../engine/index.js";
import { court } from "./courts.js";
import { INDEX_GLYPHS, SUIT_GLYPHS } from "./glyphs.js";
import { CARD_HEIGHT, CARD_WIDTH, filled, placed, type Shape, stroked } from "./shape.js";

export interface FaceStyle {
  /** A single pip, for small cards. */
  compact?: boolean;
  /** How much larger the rank and suit are. By default 1, or 1.55 on a compact card. */
  indexScale?: number;
  /** Blue diamonds and green clubs. */
  fourColour?: boolean;
  /** A language's letters for the Ace, Jack, Queen and King, such as `ABDK`. */
  letters?: string;
  /** The suit goes under the rank, for a fan that shows only the card's left edge. */
  isEdgeOn?: boolean;
}

/** The attributes of an `<svg>`, and the paths in it. */
export interface Picture {
  attributes: Shape;
  shapes: Shape[];
}

const BLACK = "var(--solitaire-black,#1b1f2b)";
const RED = "var(--solitaire-red,#c4172c)";
const TWO_COLOURS = {
  inks: [BLACK, RED, RED, BLACK],
  robes: ["#2b4a8b", "#c42d3c", "#d1492b", "#1f6266"],
};
const FOUR_COLOURS = {
  inks: [BLACK, RED, "#1257c9", "#0b7a36"],
  robes: ["#3a3f52", "#c42d3c", "#2563cf", "#1b8244"],
};
const JACK = 11;

/** For the ranks 2 to 10: the rows of the two outer columns, then those of the middle one, from -1 to 1. */
const PIP_ROWS = [
  [[], [-1, 1]],
  [[], [-1, 0, 1]],
  [[-1, 1], []],
  [[-1, 1], [0]],
  [[-1, 0, 1], []],
  [[-1, 0, 1], [-0.5]],
  [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  [[-1, -1 / 3, 1 / 3, 1], [0]],
  [
    [-1, -1 / 3, 1 / 3, 1],
    [-2 / 3, 2 / 3],
  ],
];

/** What stands for a rank in a card's corner. */
export const indexOf = (rank: number, letters = "AJQK"): string =>
  rank === ACE ? letters[0] : rank < JACK ? String(rank) : letters[rank - JACK + 1];

export const picture = (color: string, shapes: Shape[]): Picture => ({
  attributes: {
    viewBox: `0 0 ${CARD_WIDTH} ${CARD_HEIGHT}`,
    color,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  },
  shapes,
});

/** What is printed on a card. Rank and suit share the top edge, which is all that a fan shows. */
export function facePicture(card: Card, style: FaceStyle = {}): Picture {
  const { compact, indexScale = compact ? 1.55 : 1, fourColour, letters, isEdgeOn } = style;
  const { inks, robes } = fourColour ? FOUR_COLOURS : TWO_COLOURS;
  const rank = rankOf(card);
  const suit = suitOf(card);
  const pip = filled(SUIT_GLYPHS[suit], "currentColor");
  const glyph = stroked(
    INDEX_GLYPHS[indexOf(rank, letters)] ?? INDEX_GLYPHS[indexOf(rank)],
    "currentColor",
    compact ? 3.7 : 3.3,
  );
  const rankMark = placed(glyph, 8 + 2 * indexScale, 3.5 + 3.5 * indexScale, indexScale);
  const suitAt = (x: number, y: number): Shape => placed(pip, x, y, 1.35 * indexScale - 0.25);
  const index = [rankMark, suitAt(95 - 13 * indexScale, 3.5 + 13.5 * indexScale)];
  if (isEdgeOn) return picture(inks[suit], [...index, suitAt(8 + 9.5 * indexScale, 6 + 42 * indexScale)]);

  let body: Shape[];
  if (rank >= JACK) {
    const portrait = court(rank - JACK, suit, SUIT_GLYPHS[suit], robes[suit]);
    body = portrait.map((shape) => (compact ? placed(shape, 50, 49, 0.86) : placed(shape, 50, 34)));
  } else if (compact) {
    body = [placed(pip, 50, 93, 3.3)];
  } else {
    body = rank === ACE ? ace(pip) : pips(pip, rank);
  }
  return picture(inks[suit], [...index, ...body]);
}

const ace = (pip: Shape): Shape[] => [
  stroked("M50 44a38 38 0 1 0 .1 0", "#e0b04a", 1),
  { ...stroked("M50 48a34 34 0 1 0 .1 0", "#e0b04a", 2), "stroke-dasharray": "0 5.34" },
  placed(pip, 50, 82, 2.4),
];

function pips(pip: Shape, rank: number): Shape[] {
  const [outer, middle] = PIP_ROWS[rank - 2];
  const size = rank > 8 ? 1.05 : 1.2;
  const column = (rows: number[], x: number): Shape[] =>
    rows.map((row) => placed(pip, x, 83 + row * 36, row > 0 ? -size : size));
  return [...column(outer, 25), ...column(middle, 50), ...column(outer, 75)];
}
