import { describe, expect, test } from "vitest";
import { plainlyPlayed } from "../../bench/solver-plain.js";
import { Game, VARIANTS } from "../../engine/index.js";
import { after } from "../../solver/advice/lines.js";
import { Adviser, coachPlan, sightOf, solve } from "../../solver/index.js";
import { expectSoundHints, expectSoundReviews } from "../solver/claims.js";
import { followHints, winnableSeeds } from "../solver/players.js";
import { playedGame } from "../support/games.js";

/** Each variant gets about as much time. For a longer sweep, set DEALS and FIRST_SEED. */
const SLOW_DEALS = { "spider-1": 2, "spider-2": 1, "spider-4": 1, freecell: 2 };
const dealsOf = (variant) => Number(process.env.DEALS ?? SLOW_DEALS[variant] ?? 6);
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 100);

describe.each(VARIANTS)("%s", (variant) => {
  test.each(Array.from({ length: dealsOf(variant) }, (_, index) => FIRST_SEED + 20 * index))(
    "from seed %i, hints win without a fault, and every remark of a review is true",
    async (from) => {
      const [seed] = winnableSeeds(variant, 1, from);
      const { game } = await expectSoundHints(variant, seed, { playsSafe: from % 40 < 20 });
      expect(game.result).toBe("won");
      await expectSoundReviews(Game.fromSeed(variant, seed), game.moves, seed);
    },
  );
});

test("where only the hidden cards save the game, the hint says so", async () => {
  const { steps, game } = await followHints(Game.fromSeed("spider-4", 3), {
    game: plainlyPlayed("spider-4", 3, 3),
  });
  expect(game.result).toBe("won");
  const rescue = steps.find(({ hint }) => hint.basis === "hidden-cards");
  const coached = after(rescue.game, coachPlan(sightOf(rescue.game)).moves);
  expect(solve(coached, { steps: 50_000 }).status).not.toBe("won");
});

test("where the solver cannot decide, the coach's move is marked as unproven", async () => {
  const game = playedGame("spider-4", 1, "d d d d");
  const adviser = new Adviser(Game.fromSeed("spider-4", 1));
  expect(await adviser.hint(game.moves)).toMatchObject({ basis: "unproven" });
  expect(await adviser.winningLine(game.moves)).toBe("gave-up");
});
