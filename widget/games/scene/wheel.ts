import type { Size } from "../layout/geometry.js";
import type { Placement } from "../layout/placement.js";

/** The win: every suit's cards swing out from the foundations into one wheel. */
export function wheel(placements: Placement[], felt: Size, size: Size): Placement[] {
  const reach = (length: number): number => (length - size.height) / 2 - 12;
  return placements.map((placement, i) => {
    const turn = (i + 0.5) / placements.length - 0.5;
    return {
      ...placement,
      buried: false,
      angle: turn * 360,
      x: (felt.width - size.width) / 2 + Math.sin(turn * 2 * Math.PI) * reach(felt.width),
      y: (felt.height - size.height) / 2 - Math.cos(turn * 2 * Math.PI) * reach(felt.height),
    };
  });
}
