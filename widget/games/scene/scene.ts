import {
  cardsIn,
  faceOf,
  formatCard,
  type Game,
  KING,
  type Move,
  REDEAL,
  type Role,
  samePile,
} from "../../../engine/index.js";
import type { BoardText } from "../../../locales/en.js";
import { indexOf } from "../../art/cards.js";
import { designOf } from "../designs.js";
import { arrange, type Wishes } from "../layout/arrange.js";
import { roomyStripOf } from "../layout/fan.js";
import type { CardSize, Point, Room } from "../layout/geometry.js";
import { type CardInPile, type Placement, placeCards, type Spot, spotsOf } from "../layout/placement.js";
import { describePile } from "../play/describe.js";
import type { TappedCard } from "../play/hand.js";
import { isLegal, liftable, type Selection } from "../play/moves.js";
import { type Arrow, arrowOf } from "./arrows.js";
import { type CardMarks, Marks, stepsOf } from "./marks.js";
import { wheel } from "./wheel.js";

export interface SceneCard extends Placement, TappedCard {
  /** Null while it is face down. */
  face: number | null;
  /** Such as `7H`; null while it is face down. */
  name: string | null;
  /** Whether cards can be taken from its pile. If not, a press on it goes to its spot. */
  isInPlay: boolean;
  /** Whether only its left edge shows. */
  isEdgeOn: boolean;
  marks: CardMarks;
  /** The steps of a plan that move it, such as `1,3`. */
  steps: string | null;
}

export interface SceneSpot extends Spot {
  label: string;
  /** False where cards go only by themselves. */
  isButton: boolean;
  /** Null where no card can be taken up. */
  isSelected: boolean | null;
  /** Whether the cards in hand or a hinted move can go here. */
  isTarget: boolean;
  /** Whether a lesson is about it. */
  isTaught: boolean;
  isEmpty: boolean;
  /** Whether it is made to be tapped again and again, as a stock that is drawn from is. */
  repeats: boolean;
  /** What a stock without cards says under its sign for a redeal. Null where it shows no such sign. */
  redeal: string | null;
  /** The suit that an empty foundation waits for. */
  suit: number | null;
  /** The rank that a foundation takes next. */
  next: string | null;
}

/** All that is on the felt, as plain data. */
export interface Scene {
  card: CardSize;
  /** Each pile's from the bottom up. */
  cards: SceneCard[];
  spots: SceneSpot[];
  arrows: Arrow[];
  /** Where cards come from that were not on the table. */
  origin: Point;
  isWon: boolean;
}

/** What the player and the page add to a position. */
export interface Circumstances extends Wishes {
  felt: Room;
  text: BoardText;
  selection: Selection | null;
  peek: CardInPile | null;
  /** A hinted move, or a plan's moves in order. */
  shown: readonly Move[];
  /** The move that was played here. */
  played?: Move | null;
  /** The piles that a lesson is about. */
  taught?: Role | null;
}

export function sceneOf(game: Game, circumstances: Circumstances): Scene {
  const { felt, selection, peek, shown, played, taught } = circumstances;
  const arrangement = arrange(game, felt, circumstances);
  const { card, places } = arrangement;
  const marks = new Marks(game, selection, shown[0], taught);
  const stepsByCard = stepsOf(game, selection ? [] : shown);
  const isWon = game.result === "won";
  const placed = placeCards(game, arrangement, peek);

  const cards = (isWon ? wheel(placed, felt, card) : placed).map((placement, i, all): SceneCard => {
    const { pile, faceUp, x, y } = placement;
    const next = !isWon && all[i + 1] && samePile(all[i + 1].pile, pile) ? all[i + 1] : null;
    const own = marks.ofCard(placement);
    const steps = (faceUp && stepsByCard.get(placement.card)?.join()) || null;
    return {
      ...placement,
      face: faceUp ? faceOf(placement.card) : null,
      name: faceUp ? formatCard(placement.card) : null,
      isInPlay: liftable(game, pile) > 0,
      isEdgeOn: next !== null && next.x > x,
      isCrowded:
        pile.role === "column" && faceUp && next !== null && next.y - y < Math.floor(roomyStripOf(card)),
      isHinted: shown.length > 0 && (own.lifted || own.target || steps !== null),
      marks: own,
      steps,
    };
  });
  const spots = spotsOf(game, arrangement).map((spot) => sceneSpot(game, spot, marks, circumstances));
  const origin = places.stock?.[0] ?? { x: (felt.width - card.width) / 2, y: felt.height };
  const point = (kind: Arrow["kind"], move?: Move | null): Arrow[] =>
    move && !selection ? [arrowOf(game, kind, move, { card, cards, spots })] : [];
  const arrows = [...point("played", played), ...point("better", shown[0])];
  return { card, cards, spots, arrows, origin, isWon };
}

function sceneSpot(game: Game, spot: Spot, marks: Marks, { text, selection }: Circumstances): SceneSpot {
  const { rules, position } = game;
  const { pile } = spot;
  const { length } = cardsIn(position, pile);
  const isBuilt = pile.role === "foundation" && rules.buildsFoundations;
  const isInHand = selection !== null && samePile(selection.pile, pile);
  return {
    ...spot,
    label: describePile(text, game, pile),
    isButton: pile.role !== "foundation" || isBuilt,
    isSelected: pile.role === "column" || liftable(game, pile) > 0 ? isInHand : null,
    isTarget: marks.isTarget(pile),
    isTaught: marks.isTaught(pile),
    isEmpty: length === 0,
    repeats: pile.role === "stock" && rules.piles.waste > 0,
    redeal: pile.role === "stock" ? redealCaption(text, game) : null,
    suit: isBuilt && length === 0 ? pile.index : null,
    next:
      isBuilt && designOf(game).tints === "wanted" && length < KING
        ? indexOf(length + 1, text.cardLetters)
        : null,
  };
}

/** A stock that never holds cards is a button with a name. One that has run out needs only the sign. */
function redealCaption(text: BoardText, game: Game): string | null {
  if (game.rules.cardsPerDeal === 0) return text.redeal;
  return isLegal(game, REDEAL) ? "" : null;
}
