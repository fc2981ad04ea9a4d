import type { Card } from "../../engine/index.js";
import { backPicture, type FaceStyle, facePicture } from "./cards.js";
import { CARD_HEIGHT, CARD_WIDTH, type Shape } from "./shape.js";

const print = (attributes: Shape): string =>
  Object.entries(attributes)
    .map(([name, value]) => `${name}="${value}"`)
    .join(" ");

/**
 * A whole card, or its back for null, as SVG markup 100 wide and 140 high. It needs no DOM and no style sheet.
 * @example `<g transform="translate(110 0)">${cardMarkup(makeCard(12, 1))}</g>`
 */
export function cardMarkup(card: Card | null, style: FaceStyle = {}): string {
  const { attributes, shapes } = card === null ? backPicture() : facePicture(card, style);
  const paper = card === null ? "var(--solitaire-back,#27437e)" : "var(--solitaire-card,#fffdf8)";
  const outline = { x: 0.5, y: 0.5, width: CARD_WIDTH - 1, height: CARD_HEIGHT - 1, rx: 8, stroke: "#0006" };
  return [
    `<svg ${print({ ...attributes, width: CARD_WIDTH, height: CARD_HEIGHT })}>`,
    `<rect ${print({ ...outline, fill: paper })}/>`,
    ...shapes.map((shape) => `<path ${print(shape)}/>`),
    "</svg>",
  ].join("");
}
