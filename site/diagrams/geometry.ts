import {
  type Card,
  cardsIn,
  column,
  type Game,
  isTransfer,
  type Move,
  type Pile,
  parseLog,
  type Role,
  STOCK,
  sourceOf,
  targetOf,
} from "../../engine/index.js";
import { CARD_HEIGHT, CARD_WIDTH } from "../../widget/art/shape.js";
import { gameOf, type Scene } from "./scene.js";

export const CARD = { width: CARD_WIDTH, height: CARD_HEIGHT };
const MARGIN = 8;
const COLUMN_STEP = 114;
/** Arrows need room between the piles, which a scene of a few piles has to spare. */
const WIDE_COLUMN_STEP = 156;
const FACE_UP_STEP = 47;
const FACE_DOWN_STEP = 14;
const STOCK_STEP = 16;
const WASTE_STEP = 52;
const LABEL_HEIGHT = 50;

/** From a card's top: an arrow starts beside its index, and ends where the next card would lie. */
const ARROW_START = 25;
const ARROW_END = 108;

export interface Point {
  x: number;
  y: number;
}

/** The top left corner of a card, of a card's back, or of a place without one. */
export interface Spot extends Point {
  shows: Card | "back" | "empty";
}

export interface Arrow {
  from: Point;
  to: Point;
  isLegal: boolean;
}

export interface Drawing {
  width: number;
  height: number;
  spots: Spot[];
  labels: (Point & { pile: number })[];
  arrows: Arrow[];
}

/** The spots of each pile that is drawn, by its role and index. */
type Table = Partial<Record<Role, Spot[][]>>;

/** Plays a scene's moves and works out where everything lies. */
export function drawScene(scene: Scene): Drawing {
  const game = gameOf(scene);
  const shown = scene.piles?.map((pile) => pile - 1) ?? [...game.position.piles.keys()];
  const step = scene.piles ? WIDE_COLUMN_STEP : COLUMN_STEP;
  const xs = Array.from({ length: scene.perRow ?? shown.length }, (_, place) => MARGIN + place * step);

  const top = placeTop(game, scene.top ?? [], xs);
  const columns = placeColumns(game, shown, xs, bottomOf(spotsOn(top)));
  const table = { ...top, column: columns };
  const spots = spotsOn(table);
  return {
    width: Math.max(...spots.map(({ x }) => x)) + CARD.width + MARGIN,
    height: bottomOf(spots) + MARGIN,
    spots,
    labels: columns.flatMap(([{ x, y }], index) => ({ pile: index + 1, x: x + CARD.width / 2, y: y - 12 })),
    arrows: parseLog(scene.arrows ?? []).map((move) => placeArrow(game, move, table)),
  };
}

const spotsOn = (table: Table): Spot[] => Object.values(table).flat(2);

const bottomOf = (spots: Spot[]): number => Math.max(-MARGIN, ...spots.map(({ y }) => y + CARD.height));

/** The foundations stand above the last columns, and the other piles follow each other from the left. */
function placeTop(game: Game, roles: Role[], xs: number[]): Table {
  const table: Table = {};
  let taken = 0;
  for (const role of roles) {
    const count = game.rules.piles[role];
    const places =
      role === "foundation"
        ? xs.slice(-count)
        : Array.from({ length: count }, () => MARGIN + taken++ * COLUMN_STEP);
    const step = role === "stock" ? STOCK_STEP : WASTE_STEP;
    table[role] = places.map((x, index) => {
      const shown = shownOf(game, { role, index });
      return shown.map((shows, depth) => ({ x: x + depth * step, y: MARGIN, shows }));
    });
  }
  return table;
}

/** What can be seen of a pile that is no column, from left to right. */
function shownOf({ position, rules }: Game, pile: Pile): Spot["shows"][] {
  const cards = cardsIn(position, pile);
  if (cards.length === 0) return ["empty"];
  if (pile.role === "waste") return cards.slice(-rules.cardsPerDeal);
  if (pile.role !== "stock") return [Math.max(...cards)];
  // A stock that deals straight to the columns shows a back for each deal that is left.
  return Array(rules.piles.waste > 0 ? 1 : cards.length / rules.cardsPerDeal).fill("back");
}

function placeColumns(game: Game, shown: number[], xs: number[], top: number): Spot[][] {
  const columns: Spot[][] = [];
  let y = top;
  shown.forEach((index, place) => {
    if (place % xs.length === 0) y = Math.max(top, bottomOf(columns.flat())) + LABEL_HEIGHT;
    columns[index] = placeColumn(game, index, { x: xs[place % xs.length], y });
  });
  return columns;
}

function placeColumn({ position }: Game, index: number, { x, y }: Point): Spot[] {
  const hidden = position.faceDown[index];
  if (position.piles[index].length === 0) return [{ x, y, shows: "empty" }];
  return position.piles[index].map((card, depth) => ({
    x,
    y: y + Math.min(depth, hidden) * FACE_DOWN_STEP + Math.max(depth - hidden, 0) * FACE_UP_STEP,
    shows: depth < hidden ? "back" : card,
  }));
}

function placeArrow(game: Game, move: Move, table: Table): Arrow {
  const [source, target] = endsOf(game, move, table);
  const goesRight = source.x < target.x;
  return {
    from: { x: source.x + (goesRight ? CARD.width + 4 : -4), y: source.y + ARROW_START },
    to: { x: target.x + CARD.width * (goesRight ? 0.15 : 0.85), y: target.y + ARROW_END },
    isLegal: typeof game.judge(move) !== "string",
  };
}

/** A deal from the stock points at the empty column that forbids it. */
function endsOf({ position, rules }: Game, move: Move, table: Table): [Spot, Spot] {
  const spotIn = ({ role, index }: Pile, depth = 1): Spot => table[role]?.[index].at(-depth) as Spot;
  if (!isTransfer(move)) {
    return [spotIn(STOCK), spotIn(column(position.piles.findIndex((pile) => pile.length === 0)))];
  }
  return [spotIn(sourceOf(move), rules.cardsMoved(position, move)), spotIn(targetOf(position, move))];
}
