import { type Pile, samePile } from "../../engine/index.js";
import type { FaceStyle } from "../art/cards.js";
import type { Point } from "../games/layout/geometry.js";
import type { SceneCard } from "../games/scene/scene.js";
import { artOf } from "./art.js";
import { classes } from "./controls.js";

/** A card's element, and how it was last drawn. */
interface Sprite {
  element: HTMLElement;
  placement: SceneCard;
  /** Where it is shown, which during a drag is not its placement. */
  at: Point;
  art?: Node;
  flight?: Animation;
}

export interface DrawOptions {
  style: FaceStyle;
  animate: boolean;
  /** Where cards come from that were not on the table. */
  origin: Point;
}

/** In milliseconds. Each animation that ends has the browser sort its layers anew, so all rest until they can end as one. */
interface Timing {
  delay: number;
  rest: number;
}

const FLIGHT_MS = 260;
const WHEEL_MS = 900;
const STAGGER_MS = 24;
const LONGEST_STAGGER_MS = 450;

/**
 * The card elements. Their order in the DOM is their stacking order, and which card is which is known only here,
 * so a face-down one gives nothing away.
 */
export class CardLayer {
  readonly element = document.createElement("div");
  readonly #sprites = new Map<number, Sprite>();
  #held: Sprite[] = [];

  get isMoving(): boolean {
    return this.element.querySelector("[data-flying]") !== null;
  }

  clear(): void {
    this.#sprites.clear();
    this.element.replaceChildren();
  }

  draw(placements: SceneCard[], options: DrawOptions): void {
    const arrivals = this.#arrivals(placements);
    const stagger = Math.min(STAGGER_MS, LONGEST_STAGGER_MS / arrivals.length);
    const lastDelay = Math.max(arrivals.length - 1, 0) * stagger;
    for (const placement of placements) {
      const sprite = this.#sprites.get(placement.card) ?? this.#create(placement, options.origin);
      const turn = arrivals.indexOf(placement);
      const delay = Math.max(turn, 0) * stagger;
      const timing = options.animate ? { delay, rest: lastDelay - delay } : null;
      if (turn >= 0) this.element.append(sprite.element);
      paint(sprite, placement, options.style);
      if (!this.#held.includes(sprite)) fly(sprite, placement, timing);
      sprite.placement = placement;
      if (sprite.flight) sprite.flight.onfinish ??= () => this.#land();
    }
  }

  /** Lifts these cards, and lets go of any others. */
  hold(cards: SceneCard[]): void {
    this.#held = cards.flatMap(({ card }) => this.#sprites.get(card) ?? []);
    for (const { element, flight } of this.#held) {
      flight?.finish();
      this.element.append(element);
    }
  }

  drag(offset: Point): void {
    for (const sprite of this.#held) {
      sprite.at = { x: sprite.placement.x + offset.x, y: sprite.placement.y + offset.y };
      sprite.element.style.translate = translation(sprite.at);
    }
  }

  /** Cards keep their own layers until the last has landed, so that the felt is repainted once and not for each. */
  #land(): void {
    const sprites = [...this.#sprites.values()];
    if (sprites.some(({ flight }) => flight?.playState === "running")) return;
    for (const { element } of sprites) element.removeAttribute("data-flying");
  }

  /** The cards that must be stacked anew: each that has changed its place, and all above it. */
  #arrivals(placements: SceneCard[]): SceneCard[] {
    let isDisturbed = false;
    return placements.filter(({ card, pile, depth, angle }) => {
      const before = this.#sprites.get(card)?.placement;
      const stays = before?.depth === depth && samePile(before.pile, pile);
      isDisturbed = !stays || before.angle !== angle || (isDisturbed && depth > 0);
      return isDisturbed;
    });
  }

  #create(placement: SceneCard, origin: Point): Sprite {
    const element = document.createElement("div");
    element.setAttribute("part", "card");
    element.style.translate = translation(origin);
    const sprite = { element, placement, at: origin };
    this.#sprites.set(placement.card, sprite);
    return sprite;
  }
}

const translation = ({ x, y }: Point): string => `${x}px ${y}px`;

/** A column's number, or else such as `waste` and `cell-2`. */
function namePile({ role, index }: Pile): string {
  if (role === "column") return String(index + 1);
  return role === "waste" ? role : `${role}-${index + 1}`;
}

function paint(sprite: Sprite, card: SceneCard, style: FaceStyle): void {
  const { face, name, pile, isInPlay, isEdgeOn, marks, steps } = card;
  const { element } = sprite;
  setAttribute(element, "class", classes({ card: true, ...marks }));
  setAttribute(element, "data-in", isInPlay ? namePile(pile) : null);
  setAttribute(element, "data-card", name);
  setAttribute(element, "data-step", steps);
  const art = artOf(face, { ...style, isEdgeOn });
  if (art !== sprite.art) element.replaceChildren(art.cloneNode(true));
  sprite.art = art;
}

function setAttribute(element: Element, name: string, value: string | null): void {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** The card takes its place and turns up at once, and only its picture lags behind; without a timing, not even that. */
function fly(sprite: Sprite, { x, y, angle, faceUp }: SceneCard, timing: Timing | null): void {
  const { element, at, flight } = sprite;
  const turnsUp = faceUp && !sprite.placement.faceUp;
  if (at.x === x && at.y === y && !turnsUp) return;
  const { translate, rotate } = flight?.playState === "running" ? getComputedStyle(element) : element.style;
  const start = {
    translate,
    rotate: rotate || "none",
    scale: turnsUp ? "0 1" : "none",
    easing: "cubic-bezier(.2,.7,.3,1)",
  };
  const end = { translate: translation({ x, y }), rotate: angle ? `${angle}deg` : "none", scale: "none" };
  flight?.cancel();
  sprite.at = { x, y };
  Object.assign(element.style, end);
  element.toggleAttribute("data-flying", timing !== null);
  if (!timing) return;
  const travel = angle ? WHEEL_MS : FLIGHT_MS;
  const duration = travel + timing.rest;
  sprite.flight = element.animate([start, { ...end, offset: travel / duration }, end], {
    duration,
    delay: timing.delay,
    fill: "backwards",
  });
}
