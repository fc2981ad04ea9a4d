/** The attributes of one SVG `<path>`. A picture is a list of them, from back to front. */
export type Shape = Readonly<Record<string, string | number>>;

/** Every card is drawn in a box of this size. */
export const CARD_WIDTH = 100;
export const CARD_HEIGHT = 140;

export const filled = (d: string, fill: string): Shape => ({ d, fill });

export const stroked = (d: string, stroke: string, width: number): Shape => ({
  d,
  fill: "none",
  stroke,
  "stroke-width": width,
});

/** Moves and scales a shape. */
export const placed = (shape: Shape, x: number, y: number, scale: number | string = 1): Shape => ({
  ...shape,
  transform: `translate(${x} ${y})scale(${scale})${shape.transform ?? ""}`,
});

/** A path and its reflection in x = 0. The path may use only absolute commands that take pairs. */
export const mirrored = (d: string): string =>
  d + d.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x: string, y: string) => `${-x} ${y}`);
