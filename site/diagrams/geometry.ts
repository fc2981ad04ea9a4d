import {
  type Card,
  type Game,
  type GameName,
  type Move,
  movedCount,
  parseLog,
  suitOf,
  topOf,
} from "../../engine/index.js";
import { CARD_HEIGHT, CARD_WIDTH } from "../../widget/art/shape.js";
import { gameOf, type Scene } from "./figures.js";

export const CARD = { width: CARD_WIDTH, height: CARD_HEIGHT };
const MARGIN = 8;
const COLUMN_STEP = 114;
/** Arrows need room between the piles, which a scene of a few piles has to spare. */
const WIDE_COLUMN_STEP = 156;
const FACE_UP_STEP = 47;
const FACE_DOWN_STEP = 14;
const STOCK_STEP = 16;
const LABEL_HEIGHT = 50;

/** From a card's top: an arrow starts beside its index, and ends where the next card would lie. */
const ARROW_START = 25;
const ARROW_END = 108;

const TABLES: Record<GameName, { pilesPerRow: number; foundations: number }> = {
  spider: { pilesPerRow: 10, foundations: 8 },
  paeckchen: { pilesPerRow: 6, foundations: 4 },
};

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

interface Table {
  stock: Spot[];
  foundations: Spot[];
  piles: Map<number, Spot[]>;
}

/** Plays a scene's moves and works out where everything lies. */
export function drawScene(scene: Scene): Drawing {
  const game = gameOf(scene);
  const shown = scene.piles?.map((pile) => pile - 1) ?? [...game.position.piles.keys()];
  const columns = Math.min(shown.length, TABLES[game.rules.game].pilesPerRow);
  const step = scene.piles ? WIDE_COLUMN_STEP : COLUMN_STEP;
  const columnXs = Array.from({ length: columns }, (_, column) => MARGIN + column * step);

  const stock = scene.topRow && !scene.piles ? placeStock(game) : [];
  const foundations = scene.topRow ? placeFoundations(game, columnXs) : [];
  const piles = placePiles(game, shown, columnXs, bottomOf(foundations));
  const spots = [...stock, ...foundations, ...[...piles.values()].flat()];
  return {
    width: columnXs[columns - 1] + CARD.width + MARGIN,
    height: bottomOf(spots) + MARGIN,
    spots,
    labels: [...piles].map(([pile, [{ x, y }]]) => ({ pile: pile + 1, x: x + CARD.width / 2, y: y - 12 })),
    arrows: parseLog(scene.arrows ?? []).map((move) => placeArrow(game, move, { stock, foundations, piles })),
  };
}

const bottomOf = (spots: Spot[]): number => Math.max(-MARGIN, ...spots.map(({ y }) => y + CARD.height));

/** One back for each deal that is left. */
function placeStock({ position }: Game): Spot[] {
  const length = position.stock.length / position.piles.length;
  return Array.from({ length }, (_, deal) => ({ x: MARGIN + deal * STOCK_STEP, y: MARGIN, shows: "back" }));
}

function placeFoundations({ position, rules }: Game, columnXs: number[]): Spot[] {
  return columnXs.slice(-TABLES[rules.game].foundations).map((x, index) => {
    const cards = position.foundations.at(index);
    return { x, y: MARGIN, shows: cards ? Math.max(...cards) : "empty" };
  });
}

function placePiles(game: Game, shown: number[], columnXs: number[], top: number): Table["piles"] {
  const piles: Table["piles"] = new Map();
  let y = top;
  shown.forEach((pile, index) => {
    const column = index % columnXs.length;
    if (column === 0) y = Math.max(top, bottomOf([...piles.values()].flat())) + LABEL_HEIGHT;
    piles.set(pile, placePile(game, pile, { x: columnXs[column], y }));
  });
  return piles;
}

function placePile({ position }: Game, pile: number, { x, y }: Point): Spot[] {
  const hidden = position.faceDown[pile];
  if (position.piles[pile].length === 0) return [{ x, y, shows: "empty" }];
  return position.piles[pile].map((card, index) => ({
    x,
    y: y + Math.min(index, hidden) * FACE_DOWN_STEP + Math.max(index - hidden, 0) * FACE_UP_STEP,
    shows: index < hidden ? "back" : card,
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

function endsOf({ position }: Game, move: Move, { stock, foundations, piles }: Table): [Spot, Spot] {
  const spotIn = (pile: number, depth = 1): Spot => piles.get(pile)?.at(-depth) as Spot;
  if (move.kind === "pile") return [spotIn(move.from, movedCount(position, move)), spotIn(move.to)];
  if (move.kind === "foundation") {
    return [spotIn(move.from), foundations[suitOf(topOf(position.piles[move.from]))]];
  }
  return [stock[stock.length - 1], spotIn(position.piles.findIndex((pile) => pile.length === 0))];
}
