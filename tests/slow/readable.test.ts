import { expect, test } from "vitest";
import { provenPositions, survey, UPRIGHT } from "../widget/games/readable.js";

test("Päckchen can be read on a table of 360 by 560 in every position of every proof", () => {
  const { count, squeezed } = survey(provenPositions("paeckchen"), UPRIGHT);
  expect(count).toBeGreaterThan(100_000);
  expect(squeezed).toEqual([]);
}, 300_000);
