import { faceOf, formatCard, type Game, KING, type Move, rankOf, topOf } from "../../engine/index.js";
import type { BoardText } from "../../locales/en.js";
import { indexOf } from "../art/cards.js";
import { arrange } from "./arrange.js";
import { describeSpot } from "./describe.js";
import { designOf } from "./designs.js";
import type { Flourishes } from "./flourishes.js";
import type { Box, Room, Size } from "./geometry.js";
import { type CardMarks, Marks } from "./marks.js";
import type { Selection } from "./moves.js";
import {
  type CardInPile,
  isSameSpot,
  type Placement,
  pileSpot,
  placeCards,
  type Spot,
  STOCK,
} from "./placement.js";

export interface SceneCard extends Placement {
  /** Null while it is face down. */
  face: number | null;
  /** Such as `7H`; null while it is face down. */
  name: string | null;
  marks: CardMarks;
  /** The steps of a plan that move it, such as `1,3`. */
  steps: string | null;
}

export interface SceneSpot extends Spot {
  box: Box;
  label: string;
  /** False where cards go only by themselves. */
  isButton: boolean;
  isSelected: boolean;
  /** Whether the cards in hand or a hinted move can go here. */
  isTarget: boolean;
  isEmpty: boolean;
  /** What a stock without cards says on its face. */
  action: string | null;
  /** The rank that a foundation takes next. */
  next: string | null;
}

/** All that is on the felt, as plain data. */
export interface Scene {
  card: Size;
  /** Each spot's from the bottom up. */
  cards: SceneCard[];
  spots: SceneSpot[];
  /** Where cards come from that were not on the table. */
  origin: Box;
  isWon: boolean;
}

/** What the player and the page add to a position. */
export interface Circumstances {
  felt: Room;
  /** The height that a notice takes at the foot of the felt. */
  covered: number;
  text: BoardText;
  selection: Selection | null;
  peek: CardInPile | null;
  /** A hinted move, or a plan's moves in order. */
  shown: readonly Move[];
  flourishes?: Flourishes;
}

export function sceneOf(
  game: Game,
  { felt, covered, text, selection, peek, shown, flourishes }: Circumstances,
): Scene {
  const { position } = game;
  const { buildsFoundations, stockMove } = designOf(game.variant);
  const arrangement = arrange(game, felt, covered);
  const marks = new Marks(game, selection, shown[0]);
  const steps = flourishes?.stepsOf(game, selection ? [] : shown);
  const isWon = game.result === "won";
  const placements = placeCards(position, arrangement, peek);

  const cards = (isWon && flourishes ? flourishes.wheel(placements, felt, arrangement.card) : placements).map(
    (placement) => ({
      ...placement,
      face: placement.faceUp ? faceOf(placement.card) : null,
      name: placement.faceUp ? formatCard(placement.card) : null,
      marks: marks.ofCard(placement),
      steps: (placement.faceUp && steps?.get(placement.card)?.join()) || null,
    }),
  );

  function sceneSpot(spot: Spot, box: Box): SceneSpot {
    const { kind, index } = spot;
    const rank =
      kind === "foundation" && buildsFoundations ? rankOf(topOf(position.foundations[index])) : KING;
    return {
      ...spot,
      box,
      label: describeSpot(text, game, spot),
      isButton: kind !== "foundation" || buildsFoundations,
      isSelected: kind === "pile" && selection?.pile === index,
      isTarget: marks.isTarget(spot),
      isEmpty: !placements.some((placement) => isSameSpot(placement.spot, spot)),
      action: kind === "stock" && stockMove.kind === "redeal" ? text.redeal : null,
      next: rank < KING ? indexOf(rank + 1, text.cardLetters) : null,
    };
  }

  const spots = [
    ...arrangement.piles.map((box, index) => sceneSpot(pileSpot(index), box)),
    sceneSpot(STOCK, arrangement.stock),
    ...arrangement.foundations.map((box, index) => sceneSpot({ kind: "foundation", index }, box)),
  ];
  return { card: arrangement.card, cards, spots, origin: arrangement.stock, isWon };
}
