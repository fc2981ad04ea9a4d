import { type Card, faceOf, formatCard } from "../../engine/index.js";
import { backPicture, type FaceStyle, facePicture, type Picture } from "../art/cards.js";
import type { Shape } from "../art/shape.js";
import type { Point } from "../games/geometry.js";
import type { Placement } from "../games/placement.js";

/** A card's element, and how it was last drawn. */
interface Sprite {
  element: HTMLElement;
  placement: Placement;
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
  classOf(placement: Placement): string;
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

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * The card elements. Their order in the DOM is their stacking order, and which card is which is known only here,
 * so a face-down one gives nothing away.
 */
export class CardLayer {
  readonly element = document.createElement("div");
  private readonly sprites = new Map<Card, Sprite>();
  private held: Sprite[] = [];

  get isMoving(): boolean {
    return this.element.querySelector("[data-flying]") !== null;
  }

  clear(): void {
    this.sprites.clear();
    this.element.replaceChildren();
  }

  draw(placements: Placement[], options: DrawOptions): void {
    const arrivals = this.arrivals(placements);
    const stagger = Math.min(STAGGER_MS, LONGEST_STAGGER_MS / arrivals.length);
    const lastDelay = Math.max(arrivals.length - 1, 0) * stagger;
    for (const placement of placements) {
      const sprite = this.sprites.get(placement.card) ?? this.create(placement, options.origin);
      const turn = arrivals.indexOf(placement);
      const delay = Math.max(turn, 0) * stagger;
      const timing = options.animate ? { delay, rest: lastDelay - delay } : null;
      if (turn >= 0) this.element.append(sprite.element);
      paint(sprite, placement, options);
      if (!this.held.includes(sprite)) fly(sprite, placement, timing);
      sprite.placement = placement;
      if (sprite.flight) sprite.flight.onfinish ??= () => this.land();
    }
  }

  /** Lifts these cards, and lets go of any others. */
  hold(cards: Card[]): void {
    this.held = cards.flatMap((card) => this.sprites.get(card) ?? []);
    for (const { element, flight } of this.held) {
      flight?.finish();
      this.element.append(element);
    }
  }

  drag(offset: Point): void {
    for (const sprite of this.held) {
      sprite.at = { x: sprite.placement.x + offset.x, y: sprite.placement.y + offset.y };
      sprite.element.style.translate = translation(sprite.at);
    }
  }

  /** Cards keep their own layers until the last has landed, so that the felt is repainted once and not for each. */
  private land(): void {
    const sprites = [...this.sprites.values()];
    if (sprites.some(({ flight }) => flight?.playState === "running")) return;
    for (const { element } of sprites) element.removeAttribute("data-flying");
  }

  /** The cards that must be stacked anew: each that has changed its place, and all above it. */
  private arrivals(placements: Placement[]): Placement[] {
    let isDisturbed = false;
    return placements.filter(({ card, spot, depth, angle }) => {
      const before = this.sprites.get(card)?.placement;
      const stays =
        before?.depth === depth && before.spot.kind === spot.kind && before.spot.index === spot.index;
      isDisturbed = !stays || before.angle !== angle || (isDisturbed && depth > 0);
      return isDisturbed;
    });
  }

  private create(placement: Placement, origin: Point): Sprite {
    const element = document.createElement("div");
    element.setAttribute("part", "card");
    element.style.translate = translation(origin);
    const sprite = { element, placement, at: origin };
    this.sprites.set(placement.card, sprite);
    return sprite;
  }
}

const translation = ({ x, y }: Point): string => `${x}px ${y}px`;

function paint(sprite: Sprite, placement: Placement, { style, classOf }: DrawOptions): void {
  const { element } = sprite;
  const { card, faceUp, spot } = placement;
  setAttribute(element, "class", classOf(placement));
  setAttribute(element, "data-in", spot.kind === "pile" ? String(spot.index + 1) : null);
  setAttribute(element, "data-card", faceUp ? formatCard(card) : null);
  const art = artOf(faceUp ? faceOf(card) : null, style);
  if (art !== sprite.art) element.replaceChildren(art.cloneNode(true));
  sprite.art = art;
}

function setAttribute(element: Element, name: string, value: string | null): void {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** The card takes its place and turns up at once, and only its picture lags behind; without a timing, not even that. */
function fly(sprite: Sprite, { x, y, angle, faceUp }: Placement, timing: Timing | null): void {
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

const originals = new Map<string, Node>();

/** The picture of a face, or of the back, made once to be cloned. */
function artOf(face: Card | null, style: FaceStyle): Node {
  const key = `${face} ${style.compact} ${style.fourColour}`;
  const art = originals.get(key) ?? createSvg(face === null ? backPicture() : facePicture(face, style));
  originals.set(key, art);
  return art;
}

/** Builds nodes one by one, since a host's Trusted Types policy may forbid markup. */
function createSvg({ attributes, shapes }: Picture): Element {
  const create = (tag: string, shape: Shape): Element => {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(shape)) element.setAttribute(name, String(value));
    return element;
  };
  const svg = create("svg", attributes);
  svg.append(...shapes.map((shape) => create("path", shape)));
  return svg;
}
