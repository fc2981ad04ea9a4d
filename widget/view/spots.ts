import { html, nothing, type TemplateResult } from "lit";
import type { BoardText } from "../../locales/en.js";
import type { Box } from "../games/geometry.js";
import type { Hand } from "../games/hand.js";
import { isSameSpot, pileSpot, type Spot } from "../games/placement.js";
import type { SceneSpot } from "../games/scene.js";
import { classes, ICONS, icon } from "./controls.js";

/** Set through the CSS object model, which a host's CSP allows where it forbids style attributes. */
const styleOf = ({ x, y, width, height }: Box): string =>
  `translate:${x}px ${y}px;width:${width}px;height:${height}px`;

/** The piles, the foundations and the stock. They lie under the cards, and are what assistive technology sees. */
export class Spots {
  /** The one spot that the Tab key stops at. */
  #tabStop: Spot = pileSpot(0);
  readonly #hand: () => Hand | null;
  readonly #requestRender: () => void;

  constructor(hand: () => Hand | null, requestRender: () => void) {
    this.#hand = hand;
    this.#requestRender = requestRender;
  }

  /** Each kind has a list of its own, so that a button stays the same spot, with the focus, when piles are fewer. */
  render(spots: SceneSpot[], text: BoardText): TemplateResult[][] {
    const isThere = spots.some((spot) => spot.isButton && isSameSpot(spot, this.#tabStop));
    if (!isThere) this.#tabStop = spots.findLast(({ kind }) => kind === "pile") ?? this.#tabStop;
    return ["pile", "stock", "foundation"].map((kind) =>
      spots.filter((spot) => spot.kind === kind).map((spot) => this.#renderSpot(spot, text)),
    );
  }

  #renderSpot(spot: SceneSpot, text: BoardText): TemplateResult {
    const { kind, label, box } = spot;
    if (!spot.isButton) {
      return html`<div class="spot" part=${kind} role="img" aria-label=${label} .style=${styleOf(box)}></div>`;
    }
    return html`<button
      class=${classes({ spot: true, target: spot.isTarget && spot.isEmpty })}
      part=${kind}
      data-pile=${kind === "pile" ? spot.index + 1 : nothing}
      tabindex=${isSameSpot(spot, this.#tabStop) ? 0 : -1}
      aria-label=${label}
      aria-pressed=${kind === "pile" ? spot.isSelected : nothing}
      .style=${styleOf(box)}
      @click=${() => this.#hand()?.activate(spot)}
      @focus=${(event: FocusEvent) => this.#focus(spot, event.target as Element)}
    >${renderCaption(spot, text)}</button>`;
  }

  #focus(spot: Spot, button: Element): void {
    this.#tabStop = spot;
    // A click brings the focus too, but leaves no time to see the selection change.
    if (button.matches(":focus-visible")) this.#hand()?.aim(spot);
    this.#requestRender();
  }
}

function renderCaption({ action, next }: SceneSpot, text: BoardText): unknown {
  if (action) return html`${icon(ICONS.redeal)}<span .textContent=${action}></span>`;
  if (!next) return nothing;
  return html`<small><span .textContent=${text.next}></span> <b translate="no" .textContent=${next}></b></small>`;
}
