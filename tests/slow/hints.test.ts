import { describe, expect, test } from "vitest";
import { plainlyPlayed } from "../../bench/solver-plain.js";
import { Game, VARIANTS } from "../../engine/index.js";
import { after, positionKey } from "../../solver/advice/lines.js";
import { Adviser, coachPlan, sightOf, solve } from "../../solver/index.js";
import { playedGame } from "../support/games.js";

/** Follows hints to the end, and gives each with the game as it stood. */
async function follow(start, game = start.copy()) {
  const adviser = new Adviser(start);
  const steps = [];
  for (let hint = await adviser.hint(game.moves); hint.move; hint = await adviser.hint(game.moves)) {
    steps.push({ hint, game: game.copy() });
    expect(game.play(hint.move)).toBeNull();
  }
  return { steps, game };
}

describe.each(VARIANTS)("%s", (variant) => {
  test("hints win, meet no position twice, and keep to each plan", async () => {
    const { steps, game } = await follow(Game.fromSeed(variant, 2));
    expect(game.result).toBe("won");
    expect(new Set(steps.map((step) => positionKey(step.game.position))).size).toBe(steps.length);
    steps.forEach(({ hint }, index) => {
      expect(hint.basis).not.toBe("unproven");
      expect(game.moves.slice(index - hint.played).slice(0, hint.moves.length)).toEqual(hint.moves);
    });
  });
});

test("where only the hidden cards save the game, the hint says so", async () => {
  const { steps, game } = await follow(Game.fromSeed("spider-4", 3), plainlyPlayed("spider-4", 3, 3));
  expect(game.result).toBe("won");
  const rescue = steps.find(({ hint }) => hint.basis === "hidden-cards");
  expect(rescue).toBeDefined();
  const coached = after(rescue.game, coachPlan(sightOf(rescue.game)).moves);
  expect(solve(coached, { steps: 50_000 }).status).not.toBe("won");
});

test("where the solver cannot decide, the coach's move is marked as unproven", async () => {
  const game = playedGame("spider-4", 1, "d d d d");
  const adviser = new Adviser(Game.fromSeed("spider-4", 1));
  const [move] = coachPlan(sightOf(game)).moves;
  expect(await adviser.hint(game.moves)).toMatchObject({ move, basis: "unproven" });
  expect(await adviser.winningLine(game.moves)).toBe("gave-up");
});

test("Päckchen's hints keep to par, and an unwinnable deal gets none", async () => {
  const start = Game.fromSeed("paeckchen", 2);
  expect((await follow(start)).game.moves.length).toBe(solve(start).moves.length);
  expect(await new Adviser(Game.fromSeed("paeckchen", 3)).hint([])).toBe("unwinnable");
});
