/** How much larger a card of this many pixels prints its rank and suit, so that they stay about 10 pixels high. */
export const indexScaleOf = (width: number): number => (width >= 50 ? 1 : width >= 40 ? 1.25 : 1.55);

/** How far down such a card they reach, in pixels. */
export const indexDepthOf = (width: number): number => width * 0.29 * indexScaleOf(width);
