import { faceOf, formatCard, type Game, KING, type Move, rankOf, topOf } from "../../engine/index.js";
import type { BoardText } from "../../locales/board.en.js";
import { indexOf } from "../art/cards.js";
import { describeSpot } from "./describe.js";
import { designOf } from "./designs.js";
import type { Box, Size } from "./geometry.js";
import { type CardMarks, Marks } from "./marks.js";
import type { Selection } from "./moves.js";
import { type CardInPile, type Placement, pileSpot, placeCards, type Spot, STOCK } from "./placement.js";
import { wheel } from "./wheel.js";

export interface SceneCard extends Placement {
  /** Null while it is face down. */
  face: number | null;
  /** Such as `7H`; null while it is face down. */
  name: string | null;
  marks: CardMarks;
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

export interface Emphasis {
  selection: Selection | null;
  peek: CardInPile | null;
  hinted: Move | undefined;
}

export function sceneOf(
  game: Game,
  felt: Size,
  text: BoardText,
  { selection, peek, hinted }: Emphasis,
): Scene {
  const { position } = game;
  const { arrange, buildsFoundations, stockMove } = designOf(game.variant);
  const arrangement = arrange(felt, position);
  const marks = new Marks(game, selection, hinted);
  const isWon = game.result === "won";
  const placements = placeCards(position, arrangement, peek);

  const cards = (isWon ? wheel(placements, felt, arrangement.card) : placements).map((placement) => ({
    ...placement,
    face: placement.faceUp ? faceOf(placement.card) : null,
    name: placement.faceUp ? formatCard(placement.card) : null,
    marks: marks.ofCard(placement),
  }));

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
      isEmpty: !{
        pile: position.piles[index],
        foundation: position.foundations[index],
        stock: position.stock,
      }[kind]?.length,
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
