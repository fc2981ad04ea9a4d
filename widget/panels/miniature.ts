import { html } from "lit";
import { RULES, type Variant } from "../../engine/index.js";

const [WIDTH, HEIGHT] = [48, 30];
const GAP = 1.2;

/** A game's opening in a few strokes: its piles along the top, and its columns as long as they are dealt. */
export function miniature(variant: Variant): unknown {
  const rules = RULES[variant];
  const { piles } = rules.open(rules.deck);
  const step = WIDTH / piles.length;
  const block = (place: number, top: number, height: number): string =>
    `M${place * step + GAP / 2} ${top}h${step - GAP}v${height}h${GAP - step}z`;
  const { stock, waste, cell, foundation } = rules.piles;
  const [left, right] = [stock + waste + cell, rules.buildsFoundations ? foundation : 0];
  const slots = piles.map((_, place) =>
    place < left || place >= piles.length - right ? block(place, 0, 6) : "",
  );
  const columns = piles.map((pile, place) => block(place, 8, 4 + 2.5 * pile.length));
  return html`<svg class="miniature" viewBox="0 0 ${WIDTH} ${HEIGHT}" aria-hidden="true">
    <path opacity="0.45" d=${slots.join("")}></path><path d=${columns.join("")}></path>
  </svg>`;
}
