import { html, nothing, type TemplateResult } from "lit";
import { column, type Pile, samePile } from "../../engine/index.js";
import type { BoardText } from "../../locales/en.js";
import { SUIT_GLYPHS } from "../art/glyphs.js";
import type { Box } from "../games/layout/geometry.js";
import { ROLES } from "../games/layout/placement.js";
import type { Hand } from "../games/play/hand.js";
import type { SceneSpot } from "../games/scene/scene.js";
import { classes, ICONS, icon } from "./controls.js";

/** Set through the CSS object model, which a host's CSP allows where it forbids style attributes. */
const styleOf = ({ x, y, width, height }: Box): string =>
  `translate:${x}px ${y}px;width:${width}px;height:${height}px`;

/** The places of the piles. They lie under the cards, and are what assistive technology sees. */
export class Spots {
  /** The one spot that the Tab key stops at. */
  #tabStop: Pile = column(0);
  readonly #hand: () => Hand | null;
  readonly #requestRender: () => void;

  constructor(hand: () => Hand | null, requestRender: () => void) {
    this.#hand = hand;
    this.#requestRender = requestRender;
  }

  /** Each role has a list of its own, so that a button stays the same spot, with the focus, when columns are fewer. */
  render(spots: SceneSpot[], text: BoardText): TemplateResult[][] {
    const isThere = spots.some(({ pile, isButton }) => isButton && samePile(pile, this.#tabStop));
    if (!isThere) this.#tabStop = spots.findLast(({ pile }) => pile.role === "column")?.pile ?? this.#tabStop;
    return ROLES.map((role) =>
      spots.filter(({ pile }) => pile.role === role).map((spot) => this.#renderSpot(spot, text)),
    );
  }

  #renderSpot(spot: SceneSpot, text: BoardText): TemplateResult {
    const { pile, label, box } = spot;
    const { role, index } = pile;
    const marks = classes({
      spot: true,
      target: spot.isTarget && spot.isEmpty,
      taught: spot.isTaught && spot.isEmpty,
    });
    if (!spot.isButton) {
      return html`<div class=${marks} part=${role} role="img" aria-label=${label} .style=${styleOf(box)}></div>`;
    }
    return html`<button
      class=${marks}
      part=${role === "column" ? "pile" : role}
      data-role=${role}
      data-index=${index}
      data-pile=${role === "column" ? index + 1 : nothing}
      ?data-repeats=${spot.repeats}
      tabindex=${samePile(pile, this.#tabStop) ? 0 : -1}
      aria-label=${label}
      aria-pressed=${spot.isSelected ?? nothing}
      .style=${styleOf(box)}
      @click=${() => this.#hand()?.activate(pile)}
      @focus=${(event: FocusEvent) => this.#focus(pile, event.target as Element)}
    >${renderCaption(spot, text)}</button>`;
  }

  #focus(pile: Pile, button: Element): void {
    this.#tabStop = pile;
    // A click brings the focus too, but leaves no time to see the selection change.
    if (button.matches(":focus-visible")) this.#hand()?.aim(pile);
    this.#requestRender();
  }
}

function renderCaption({ redeal, suit, next }: SceneSpot, text: BoardText): unknown {
  if (redeal !== null) return html`${icon(ICONS.redeal)}<span .textContent=${redeal}></span>`;
  if (suit !== null)
    return html`<svg class="suit" viewBox="-11 -11 22 22"><path d=${SUIT_GLYPHS[suit]}></path></svg>`;
  if (!next) return nothing;
  return html`<small><span .textContent=${text.next}></span> <b translate="no" .textContent=${next}></b></small>`;
}
