import { expect, test } from "vitest";
import { provenPositions, survey } from "../widget/games/readable.js";
import { UPRIGHT } from "../widget/games/support.js";

test.each(["paeckchen", "freecell"])(
  "%s can be read on a table of 360 by 560 in every position of every proof",
  (variant) => {
    const { count, squeezed } = survey(provenPositions(variant), UPRIGHT);
    expect(squeezed).toEqual([]);
    expect(count).toBeGreaterThan(100_000);
  },
  300_000,
);
