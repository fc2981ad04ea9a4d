import { type FaceStyle, facePicture, type Picture } from "../art/cards.js";
import type { Shape } from "../art/shape.js";

const originals = new Map<string, Node>();

/** The picture of a face, or of the back, made once to be cloned. */
export function artOf(face: number | null, style: FaceStyle): Node {
  const key = `${face} ${style.indexScale} ${style.fourColour} ${style.letters} ${style.isEdgeOn}`;
  const art = originals.get(key) ?? (face === null ? createBack() : createSvg(facePicture(face, style)));
  originals.set(key, art);
  return art;
}

/** Its picture is a background, so that a host's own takes its place. */
function createBack(): Element {
  const back = document.createElement("div");
  back.setAttribute("part", "back");
  return back;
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
