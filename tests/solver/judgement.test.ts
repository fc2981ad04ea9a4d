// One deal of each game. tests/slow/hints.test.ts holds the same rules over many.
import { expect, test } from "vitest";
import { GAMES, Game, variantsOf } from "../../engine/index.js";
import { expectSoundHints, expectSoundReviews } from "./claims.js";
import { winnableSeeds } from "./players.js";

test.each(GAMES.map((game) => variantsOf(game)[0]))(
  "in %s, hints win without a fault, and every remark of a review is true",
  async (variant) => {
    const [seed] = winnableSeeds(variant, 1, 2);
    const { game } = await expectSoundHints(variant, seed, { playsSafe: true });
    expect(game.result).toBe("won");
    await expectSoundReviews(Game.fromSeed(variant, seed), game.moves, seed);
  },
);
