import type { Card } from "../../engine/index.js";
import { type FaceStyle, facePicture, type Picture, picture } from "./cards.js";
import { CARD_HEIGHT, CARD_WIDTH, filled, mirrored, placed, type Shape, stroked } from "./shape.js";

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

/** A back in a drawing, over the colour `--solitaire-back`: a web between two borders. */
function backPicture(): Picture {
  let web = "M0 -62L0 62M0 0L42 0M0 0L42 42M0 0L42 -42";
  for (let r = 19; r < 42; r += 10) {
    const [corner, near, far] = [Math.SQRT1_2 * r, 0.32 * r, 0.77 * r];
    web += `M0 ${-r}Q${near} ${-far} ${corner} ${-corner}Q${far} ${-near} ${r} 0`;
    web += `Q${far} ${near} ${corner} ${corner}Q${near} ${far} 0 ${r}`;
  }
  const arches = "M0 -62Q14 -38 42 -42M0 62Q14 38 42 42M24 -62Q26 -50 42 -52M24 62Q26 50 42 52";
  const shapes = [
    { ...stroked(mirrored(web + arches), "#fff", 1), opacity: 0.45 },
    stroked("M-38-62h76q4 0 4 4V58q0 4-4 4h-76q-4 0-4-4V-58q0-4 4-4", "currentColor", 1.6),
    filled(mirrored("M0 -17Q3 -3 14 0Q3 3 0 17"), "currentColor"),
  ];
  return picture(
    "#f0d28c",
    shapes.map((shape) => placed(shape, 50, 70)),
  );
}
