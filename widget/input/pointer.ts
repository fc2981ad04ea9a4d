import { samePile } from "../../engine/index.js";
import type { Point } from "../games/layout/geometry.js";
import type { Hand } from "../games/play/hand.js";
import type { Selection } from "../games/play/moves.js";
import type { Scene, SceneCard, SceneSpot } from "../games/scene/scene.js";
import { cardAt, spotAt, targetNear } from "./hit-test.js";
import type { TapGuard } from "./taps.js";

/** The felt, as far as a pointer needs it. */
export interface PointerSurface {
  readonly scene: Scene | null;
  /** Null while the cards cannot be played. */
  readonly hand: Hand | null;
  readonly tapSelects: boolean;
  /** Whether cards are in the air. */
  readonly isMoving: boolean;
  pointOf(event: MouseEvent): Point;
  /** Lifts cards to be dragged, or puts them back. */
  grab(selection: Selection | null): void;
  drag(offset: Point): void;
}

interface Press {
  pointerId: number;
  /** A move made by other means brings a new hand, which makes the press void. */
  hand: Hand;
  card: SceneCard;
  /** Null if the card cannot move. */
  reached: Selection | null;
  start: Point;
  startedAt: number;
  /** The furthest that the pointer has been from the start. */
  travel: number;
}

const DRAG_PX = 6;
/** A drag that stays this close, and reaches no other pile, was a shaky tap. */
const SHAKE_PX = 20;
const HOLD_MS = 500;

const CONTROLS = "button:not([data-pile]), input, .panel";

/** What a page may follow to drag a slide or a sheet. None of it leaves the table from a card or a control. */
const GESTURE_EVENTS = [
  "pointerdown",
  "pointermove",
  "pointerup",
  "mousedown",
  "mousemove",
  "mouseup",
  "touchstart",
  "touchmove",
  "touchend",
];

/** Turns presses on cards into taps and drags. Presses on the spots around them are ordinary clicks. */
export class Pointer {
  #press: Press | null = null;
  /** Whether the latest gesture is kept from the page. It outlasts a press, whose touch and mouse events come later. */
  #ownsGesture = false;
  #beganOnCard = false;
  readonly #taps: TapGuard;
  readonly #felt: PointerSurface;

  constructor(felt: PointerSurface, taps: TapGuard) {
    this.#taps = taps;
    this.#felt = felt;
  }

  listen(root: HTMLElement): void {
    root.addEventListener("pointerdown", (event) => this.#down(event, root));
    root.addEventListener("pointermove", (event) => this.#move(event));
    root.addEventListener("pointerup", (event) => this.#up(event));
    root.addEventListener("lostpointercapture", (event) => event.target === root && this.#cancel(event));
    root.addEventListener("pointercancel", (event) => this.#cancel(event));
    root.addEventListener("contextmenu", (event) => this.#press && event.preventDefault());
    // `touch-action` misses a card that is grabbed before it has landed.
    root.addEventListener("touchmove", (event) => this.#press?.reached && event.preventDefault(), {
      passive: false,
    });
    root.addEventListener("click", (event) => this.#filterClick(event), true);
    // What began outside is the page's to the end.
    root.addEventListener("pointerenter", () => {
      this.#ownsGesture = false;
    });
    for (const type of GESTURE_EVENTS)
      root.addEventListener(type, (event) => this.#keep(event), { passive: true });
  }

  #keep(event: Event): void {
    const isHovering = event.type.endsWith("move") && (event as MouseEvent).buttons === 0;
    if (this.#ownsGesture && !isHovering) event.stopPropagation();
  }

  #down(event: PointerEvent, root: HTMLElement): void {
    if (!event.isPrimary) return;
    const felt = this.#felt;
    const { hand, scene } = felt;
    this.#release();
    this.#beganOnCard = false;
    const target = event.target as Element;
    // A page that captured the pointer would take the click. The felt below a pile is left to it for swiping.
    this.#ownsGesture = target.closest(hand?.selection ? "button" : CONTROLS) !== null;
    if (event.button !== 0 || !hand || !scene || !target.matches(felt.isMoving ? ".card, .spot" : ".card"))
      return;
    const start = felt.pointOf(event);
    const card = cardAt(scene, start);
    if (!card) return;
    const { pointerId, timeStamp: startedAt } = event;
    const reached = hand.reach(card);
    this.#press = { pointerId, hand, card, reached, start, startedAt, travel: 0 };
    this.#ownsGesture = this.#beganOnCard = true;
    if (event.isTrusted) root.setPointerCapture(pointerId);
  }

  #move(event: PointerEvent): void {
    const press = this.#press;
    const felt = this.#felt;
    if (press?.pointerId !== event.pointerId || press.hand !== felt.hand) return;
    const offset = this.#offsetOf(event, press);
    const wasDragging = press.travel > DRAG_PX;
    press.travel = Math.max(press.travel, Math.hypot(offset.x, offset.y));
    if (!press.reached || press.travel <= DRAG_PX) return;
    if (!wasDragging) felt.grab(press.reached);
    felt.drag(offset);
  }

  #up(event: PointerEvent): void {
    const press = this.#press;
    const felt = this.#felt;
    if (press?.pointerId !== event.pointerId) return;
    const { hand, card, reached, travel } = press;
    const spot = reached && travel > DRAG_PX && this.#dropSpot(press, this.#offsetOf(event, press));
    const isTap = travel <= SHAKE_PX;
    const isHold = event.timeStamp - press.startedAt > HOLD_MS;
    this.#release();
    if (hand !== felt.hand) return;
    if (spot && (spot.isTarget || !isTap)) hand.place(reached, spot.pile);
    else if (isTap ? isHold || !this.#taps.isRepeat : !reached) {
      hand.tap(card, felt.tapSelects || isHold);
    }
  }

  /** A card's click arrives after the card has left, and would hit what lay under it. */
  #filterClick(event: MouseEvent): void {
    if (event.detail > 0 && this.#beganOnCard) event.stopPropagation();
  }

  #cancel({ pointerId }: PointerEvent): void {
    if (pointerId === this.#press?.pointerId) this.#release();
  }

  #release(): void {
    if (this.#press) this.#felt.grab(null);
    this.#press = null;
  }

  #offsetOf(event: PointerEvent, { start }: Press): Point {
    const { x, y } = this.#felt.pointOf(event);
    return { x: x - start.x, y: y - start.y };
  }

  /** A legal spot at or near the pointer; failing that, any other spot under it. */
  #dropSpot({ card, start, travel }: Press, offset: Point): SceneSpot | undefined {
    const { scene } = this.#felt;
    if (!scene) return undefined;
    const under = spotAt(scene, { x: start.x + offset.x, y: start.y + offset.y });
    const isHome = under !== undefined && samePile(under.pile, card.pile);
    if (isHome && travel <= SHAKE_PX) return undefined;
    const held = { ...scene.card, x: card.x + offset.x, y: card.y + offset.y };
    return targetNear(scene, under, held) ?? (isHome ? undefined : under);
  }
}
