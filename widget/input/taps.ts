/** A press that begins this soon after a tap began, and this close to it, is the second half of a double tap. */
const DOUBLE_MS = 250;
const DOUBLE_PX = 16;

/** Where both halves count: on what is made to be pressed again and again, and in a text, to select a word. */
const REPEATS = "[data-repeats], textarea, input:not([type=checkbox], [type=radio])";

/** What comes and goes over the table. */
const LAYERS = ".panel, .backdrop, .notice, .lesson";

interface Touch {
  x: number;
  y: number;
  startedAt: number;
  target: Element;
  layer: Element | null;
  /** What its button said. A rendering may give the same element another meaning. */
  label: string | null | undefined;
  repeater: Element | null;
}

const labelOf = (target: Element): string | null | undefined => target.closest("button")?.textContent;

const isNear = (touch: Touch, { clientX, clientY }: PointerEvent): boolean =>
  Math.hypot(clientX - touch.x, clientY - touch.y) < DOUBLE_PX;

/**
 * Keeps slips from everything on the table, by two rules. A touch acts only on what was there when it began, and a
 * second tap on the same spot is ignored, whatever has opened there.
 */
export class TapGuard {
  /** Whether the latest press is the second half of a double tap. */
  isRepeat = false;
  #touch: Touch | null = null;
  #lastTap: Touch | null = null;

  listen(root: HTMLElement): void {
    root.addEventListener("pointerdown", (event) => this.#down(event), true);
    root.addEventListener("pointerup", (event) => this.#up(event), true);
    // A list would open, and a field would take the focus, before there is any click to stop.
    root.addEventListener("mousedown", (event) => this.isRepeat && event.preventDefault(), true);
    root.addEventListener("click", (event) => this.#click(event), true);
  }

  #down(event: PointerEvent): void {
    if (!event.isPrimary) return;
    const target = event.target as Element;
    const tap = this.#lastTap;
    const repeater = target.closest(REPEATS);
    const isDouble = tap !== null && event.timeStamp - tap.startedAt <= DOUBLE_MS && isNear(tap, event);
    this.isRepeat = isDouble && (repeater === null || repeater !== tap.repeater);
    this.#touch = {
      x: event.clientX,
      y: event.clientY,
      startedAt: event.timeStamp,
      target,
      layer: target.closest(LAYERS),
      label: labelOf(target),
      repeater,
    };
  }

  #up(event: PointerEvent): void {
    if (event.isPrimary) this.#lastTap = this.#touch && isNear(this.#touch, event) ? this.#touch : null;
  }

  #click(event: MouseEvent): void {
    const touch = this.#touch;
    this.#touch = null;
    // Keys and assistive technology click without a touch.
    if (!touch || event.detail === 0) return;
    const { target, layer, label } = touch;
    const isUnchanged =
      target.isConnected && labelOf(target) === label && (event.target as Element).closest(LAYERS) === layer;
    if (isUnchanged && !this.isRepeat) return;
    event.preventDefault();
    event.stopPropagation();
  }
}
