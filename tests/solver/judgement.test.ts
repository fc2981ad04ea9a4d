// One deal of each variant. tests/slow/hints.test.ts holds the same rules over many.
import { expect, test } from "vitest";
import { Game, VARIANTS } from "../../engine/index.js";
import { expectSoundHints, expectSoundReviews } from "./claims.js";
import { winnableSeeds } from "./players.js";

test.each(VARIANTS.filter((variant) => variant !== "spider-4"))(
  "in %s, hints win without a fault, and every remark of a review is true",
  async (variant) => {
    const [seed] = winnableSeeds(variant, 1, 2);
    const { game } = await expectSoundHints(variant, seed, { playsSafe: true });
    expect(game.result).toBe("won");
    await expectSoundReviews(Game.fromSeed(variant, seed), game.moves, seed);
  },
);
