import type { Variant } from "../engine/index.js";

/** The size that Open Graph's readers show in full. */
export const PICTURE_SIZE = { width: 1200, height: 630 };

/** What the picture beside a shared link shows. The build draws one for each. */
export interface Subject {
  variant?: Variant;
  stars?: number;
}

export const picturePath = ({ variant, stars }: Subject): string =>
  `/site/pictures/${variant ?? "all"}${stars ? `-${stars}` : ""}.jpg`;
