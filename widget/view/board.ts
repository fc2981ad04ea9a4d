import type { Game } from "../../engine/index.js";
import { type Arrangement, type Box, isCompact, type Point, type Size } from "../games/geometry.js";
import { layoutOf } from "../games/index.js";
import { type CardInPile, type Placement, placeCards, type Spot } from "../games/placement.js";
import type { Selection } from "../input/choose.js";
import type { Table } from "../table.js";
import { CardLayer, prefersStillness } from "./cards.js";
import { Marks } from "./marks.js";

/** The distance between the corners of the probes, as the style sheet sets them. */
const PROBE_PX = 100;

/** The room that a notice needs at the foot of the felt. */
const NOTICE_PX = 90;

const contains = (box: Box, { x, y }: Point, slack = 0): boolean =>
  x >= box.x - slack &&
  x <= box.x + box.width + slack &&
  y >= box.y - slack &&
  y <= box.y + box.height + slack;

/** The felt: what lies where on it, for drawing and for finding what a pointer means. */
export class Board {
  readonly cards = new CardLayer();
  /** Null until there are both a game and room to show it. */
  arrangement: Arrangement | null = null;
  marks: Marks | null = null;
  /** The cards being dragged. */
  dragged: Selection | null = null;
  /** The spot that the Tab key stops at, by its place among the buttons. */
  tabStop = 0;
  private size: Size = { width: 0, height: 0 };
  private placements: Placement[] = [];
  private probes: Element[] = [];
  private drawn: { session?: unknown; size?: Size; log?: string } = {};

  constructor(private readonly table: Table) {}

  /** Whether a notice at the foot would cover cards, and so must go over the heading. */
  get isFull(): boolean {
    const card = this.arrangement?.card;
    return !!card && this.placements.some(({ y }) => y + card.height > this.size.height - NOTICE_PX);
  }

  observe(felt: Element): void {
    this.probes = [...felt.querySelectorAll(".probe")];
    new ResizeObserver(([{ contentRect }]) => {
      this.size = { width: contentRect.width, height: contentRect.height };
      this.table.syncClock(contentRect.width > 0);
    }).observe(felt);
  }

  /** Works out the places and draws the cards. The spots are then rendered from `arrangement` and `marks`. */
  update(): void {
    const { table, size, drawn } = this;
    const { game, session } = table;
    const log = game?.log;
    const isNewDeal = drawn.session !== session;
    if (isNewDeal) this.cards.clear();
    if (this.dragged && (isNewDeal || drawn.log !== log)) this.grab(null);
    this.drawn = { session, size, log };
    this.arrangement = null;
    if (game && size.width > 0) this.draw(game, isNewDeal || drawn.size === size);
  }

  setTabStop(order: number): void {
    this.tabStop = order;
    this.table.changed();
  }

  grab(selection: Selection | null): void {
    const pile = selection && this.table.game?.position.piles[selection.pile];
    this.dragged = selection;
    this.cards.hold(pile ? pile.slice(-selection.count) : []);
    this.table.changed();
  }

  /** Where a pointer is on the felt. Three probes tell how the page has moved, scaled or turned it. */
  pointOf({ clientX, clientY }: PointerEvent): Point {
    const [origin, right, below] = this.probes.map((probe) => probe.getBoundingClientRect());
    const axis = ({ x, y }: Point): number[] => [(x - origin.x) / PROBE_PX, (y - origin.y) / PROBE_PX];
    const toScreen = new DOMMatrix([...axis(right), ...axis(below), origin.x, origin.y]);
    return toScreen.inverse().transformPoint({ x: clientX, y: clientY });
  }

  /** Goes by where the cards belong, so that no animation delays or misleads a player. */
  cardAt(point: Point): CardInPile | null {
    const hit = this.placements.findLast(
      (at) => at.spot.kind === "pile" && contains(this.boxAt(at), point, 1),
    );
    return hit ? { pile: hit.spot.index, depth: hit.depth } : null;
  }

  /** The spot under a point, among those that take cards. */
  spotAt(point: Point): Spot | undefined {
    const { piles = [], foundations = [] } = this.arrangement ?? {};
    const spots = [
      ...piles.map((_, index): Spot => ({ kind: "pile", index })),
      ...(this.table.layout.buildsFoundations ? foundations : []).map(
        (_, index): Spot => ({ kind: "foundation", index }),
      ),
    ];
    return spots.find((spot) => contains(this.boxOf(spot), point, 2));
  }

  boxOf({ kind, index }: Spot): Box {
    const { piles, foundations, stock } = this.arrangement as Arrangement;
    return kind === "stock" ? stock : (kind === "pile" ? piles : foundations)[index];
  }

  /** A pile's card, moved by `offset`. */
  cardBox({ pile, depth }: CardInPile, offset: Point): Box {
    const inPile = this.placements.filter(({ spot }) => spot.kind === "pile" && spot.index === pile);
    return this.boxAt({ x: inPile[depth].x + offset.x, y: inPile[depth].y + offset.y });
  }

  private boxAt({ x, y }: Point): Box {
    return { x, y, width: 0, height: 0, ...this.arrangement?.card };
  }

  private draw(game: Game, mayAnimate: boolean): void {
    const { table, size } = this;
    const arrangement = layoutOf(game.variant).arrange(size, game.position);
    const marks = new Marks(game, this.dragged ?? table.hand.selection, table.shownMove);
    const placements = placeCards(game.position, arrangement, table.hand.peek);
    this.arrangement = arrangement;
    this.marks = marks;
    const wheel = game.result === "won" ? table.loader.loaded.panels?.wheel : undefined;
    this.placements = wheel?.(placements, size, arrangement.card) ?? placements;
    this.cards.draw(this.placements, {
      style: { compact: isCompact(arrangement.card), fourColour: table.preferences.fourColour },
      animate: mayAnimate && !prefersStillness(),
      origin: arrangement.stock,
      classOf: (placement) => marks.ofCard(placement),
    });
  }
}
