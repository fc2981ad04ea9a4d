/** How much larger a card of this many pixels prints its rank and suit, so that they stay about 10 pixels high. */
export function indexScaleOf(width: number, largeRanks: boolean): number {
  if (largeRanks) return width >= 50 ? 1.55 : 1.8;
  return width >= 50 ? 1 : width >= 38 ? 1.25 : 1.55;
}

/** How far down a card they reach, in pixels. */
export const indexDepthOf = (card: { width: number; indexScale: number }): number =>
  card.width * 0.29 * card.indexScale;
