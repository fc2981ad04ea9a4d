import type { Size } from "./geometry.js";
import type { Placement } from "./placement.js";

/** The win: every suit's cards swing out from the foundations into one wheel. */
export function wheel(placements: Placement[], board: Size, size: Size): Placement[] {
  const reach = (length: number): number => (length - size.height) / 2 - 12;
  return placements.map((placement, i) => {
    const turn = (i + 0.5) / placements.length - 0.5;
    return {
      ...placement,
      buried: false,
      angle: turn * 360,
      x: (board.width - size.width) / 2 + Math.sin(turn * 2 * Math.PI) * reach(board.width),
      y: (board.height - size.height) / 2 - Math.cos(turn * 2 * Math.PI) * reach(board.height),
    };
  });
}
