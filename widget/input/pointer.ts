import type { Box, Point } from "../games/geometry.js";
import type { CardInPile, Spot } from "../games/placement.js";
import type { Table } from "../table.js";
import type { Board } from "../view/board.js";
import { movesOf, type Selection, targetOf } from "./choose.js";

interface Press {
  pointerId: number;
  card: CardInPile;
  start: Point;
  startedAt: number;
  /** Null if the card cannot move. */
  reached: Selection | null;
  /** The furthest that the pointer has been from the start. */
  travel: number;
}

const DRAG_PX = 6;
/** A drag that stays this close, and reaches no other pile, was a shaky tap. */
const SHAKE_PX = 20;
const HOLD_MS = 500;

/** Turns presses on cards into taps and drags. Presses on the spots around them are ordinary clicks. */
export class Pointer {
  private press: Press | null = null;
  private swallowsClick = false;

  constructor(
    private readonly table: Table,
    private readonly board: Board,
  ) {}

  listen(root: HTMLElement): void {
    root.addEventListener("pointerdown", (event) => this.down(event, root));
    root.addEventListener("pointermove", (event) => this.move(event));
    root.addEventListener("pointerup", (event) => this.up(event));
    root.addEventListener(
      "pointercancel",
      ({ pointerId }) => pointerId === this.press?.pointerId && this.cancel(),
    );
    root.addEventListener("contextmenu", (event) => this.press && event.preventDefault());
    // `touch-action` misses a card that is grabbed before it has landed.
    root.addEventListener("touchmove", (event) => this.press?.reached && event.preventDefault(), {
      passive: false,
    });
    // A tap's click arrives after the card has left, and would hit what lay under it.
    root.addEventListener(
      "click",
      (event) => this.swallowsClick && event.detail > 0 && event.stopPropagation(),
      true,
    );
  }

  private down(event: PointerEvent, root: HTMLElement): void {
    if (event.button !== 0 || !event.isPrimary) return;
    this.cancel();
    this.swallowsClick = false;
    const { classList } = event.target as Element;
    const mayBeCard = classList.contains("card") || (classList.contains("spot") && this.board.cards.isMoving);
    const start = this.board.pointOf(event);
    const card = mayBeCard && this.table.playable && this.board.cardAt(start);
    if (!card) return;
    const { pointerId, timeStamp: startedAt } = event;
    this.press = { pointerId, card, start, startedAt, reached: this.table.hand.reach(card), travel: 0 };
    if (event.isTrusted) root.setPointerCapture(pointerId);
  }

  private move(event: PointerEvent): void {
    const { press, board } = this;
    if (press?.pointerId !== event.pointerId) return;
    const offset = this.offsetOf(event, press);
    const wasDragging = press.travel > DRAG_PX;
    press.travel = Math.max(press.travel, Math.hypot(offset.x, offset.y));
    if (!press.reached || press.travel <= DRAG_PX) return;
    if (!wasDragging) board.grab({ ...press.reached, exact: true });
    board.cards.drag(offset);
  }

  private up(event: PointerEvent): void {
    const { press, table } = this;
    if (press?.pointerId !== event.pointerId) return;
    const { dragged } = this.board;
    const spot = dragged && this.dropSpot(dragged, press, this.offsetOf(event, press));
    // A move made by other means during the drag has put the cards back.
    const isVoid = press.reached && press.travel > DRAG_PX && !dragged;
    this.cancel();
    this.swallowsClick = true;
    if (isVoid) return;
    const isTap = press.travel <= SHAKE_PX;
    if (dragged && spot && (spot.isLegal || !isTap)) table.hand.place(dragged, spot);
    else if (isTap || !press.reached) {
      table.hand.tap(press.card, table.preferences.tapSelects || event.timeStamp - press.startedAt > HOLD_MS);
    }
  }

  private cancel(): void {
    this.press = null;
    if (this.board.dragged) this.board.grab(null);
  }

  private offsetOf(event: PointerEvent, { start }: Press): Point {
    const { x, y } = this.board.pointOf(event);
    return { x: x - start.x, y: y - start.y };
  }

  /** A legal spot under the pointer, or one that the cards overlap well; failing that, any other spot under it. */
  private dropSpot(
    dragged: Selection,
    press: Press,
    offset: Point,
  ): (Spot & { isLegal: boolean }) | undefined {
    const { board, table } = this;
    const game = table.playable;
    if (!game) return undefined;
    const under = board.spotAt({ x: press.start.x + offset.x, y: press.start.y + offset.y });
    const isHome = under?.kind === "pile" && under.index === dragged.pile;
    if (isHome && press.travel <= SHAKE_PX) return undefined;

    const held = board.cardBox(press.card, offset);
    const closeness = (spot: Spot): number => {
      const isUnder = spot.kind === under?.kind && (spot.kind === "foundation" || spot.index === under.index);
      return isUnder ? 2 : overlap(held, board.boxOf(spot));
    };
    const [best] = movesOf(game, dragged)
      .map((move) => targetOf(game, move))
      .sort((a, b) => closeness(b) - closeness(a));
    if (best && closeness(best) > 0.3) return { ...best, isLegal: true };
    return under && !isHome ? { ...under, isLegal: false } : undefined;
  }
}

/** The share of `a` that lies in `b`. */
function overlap(a: Box, b: Box): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return (Math.max(across, 0) * Math.max(down, 0)) / (a.width * a.height);
}
