import { html, nothing } from "lit";
import type { Role } from "../../engine/index.js";
import type { BoardText } from "../../locales/en.js";
import type { Step } from "../games/design.js";
import { designOf } from "../games/designs.js";
import { ICONS, icon } from "./controls.js";
import type { Play } from "./state.js";

/** A first game's lesson. It lies in room that the cards leave free, and goes on with each move or press. */
export class Lesson {
  #steps: Step[] = [];
  #at = 0;
  #seen: Pick<Play, "deal"> & { moves: number } = { deal: {}, moves: 0 };
  #end?: () => void;
  readonly #requestRender: () => void;

  constructor(requestRender: () => void) {
    this.#requestRender = requestRender;
  }

  /** The piles that the present step is about. */
  get subject(): Role | null {
    return this.#steps[this.#at]?.about ?? null;
  }

  follow(play: Play | null, text: BoardText): void {
    const isOn = play?.lesson && play.isPlayable && play.game.result === "unfinished";
    this.#steps = isOn ? designOf(play.game).lesson(text.lesson, play.game.rules) : [];
    if (!isOn) return;
    const moves = play.game.moves.length;
    this.#end = () => play.lesson?.end();
    if (play.deal !== this.#seen.deal) this.#at = 0;
    // Ending it changes the state that is being drawn, so that waits for the rendering.
    else if (moves > this.#seen.moves && ++this.#at === this.#steps.length) queueMicrotask(this.#end);
    this.#seen = { deal: play.deal, moves };
  }

  /** Every step takes its room, so that the cards stay where they are from one to the next. */
  render(text: BoardText): unknown {
    const steps = this.#steps;
    if (this.subject === null) return nothing;
    const isLast = this.#at === steps.length - 1;
    return html`<div class="lesson" role="group" aria-label=${text.lesson.title}>
      <div class="steps">
        ${steps.map(({ words }) => html`<p aria-hidden="true" .textContent=${words}></p>`)}
        <p class="present" aria-live="polite" .textContent=${steps[this.#at].words}></p>
      </div>
      <button class="onward" aria-label=${isLast ? text.lesson.done : text.lesson.next}
        @click=${() => this.#goTo(this.#at + 1)}>
        ${icon(isLast ? ICONS.done : ICONS.onward)}<small translate="no" .textContent=${`${this.#at + 1}/${steps.length}`}></small>
      </button>
      <button class="dismiss" aria-label=${text.lesson.skip} @click=${() => this.#goTo(steps.length)}>${icon(ICONS.close)}</button>
    </div>`;
  }

  #goTo(step: number): void {
    this.#at = step;
    if (step >= this.#steps.length) this.#end?.();
    this.#requestRender();
  }
}
