import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Game, gameFromLayout, VARIANTS } from "../../engine/index.js";
import { copyPosition } from "../../engine/position.js";
import { shuffled } from "../../engine/shuffle.js";
import { coachPlan, planning, playFair, sightOf } from "../../solver/coach.js";
import { solve } from "../../solver/index.js";
import { playSoundPlans, QUICK, underWay } from "../support/coach.js";
import { SEEDED } from "../support/games.js";

const SPIDERS = ["spider-1", "spider-2", "spider-4"];

/** The same table to look at, with the face-down cards and the stock shuffled among themselves. */
function rearranged({ variant, position: original }, seed) {
  const position = copyPosition(original);
  const hidden = position.piles.flatMap((pile, column) => pile.slice(0, position.faceDown[column]));
  const unseen = shuffled([...hidden, ...position.stock], seed);
  position.piles = position.piles.map((pile, column) =>
    pile.map((card, row) => (row < position.faceDown[column] ? unseen.pop() : card)),
  );
  position.stock = unseen;
  return new Game(variant, position);
}

const news = ({ position }) => [position.faceDown.join(), position.stock.length];

test("rearranging the unseen cards changes neither the sight nor the plan", () => {
  const games = fc.tuple(fc.constantFrom(...SPIDERS), fc.nat(), fc.nat(20), fc.nat());
  fc.assert(
    fc.property(games, ([variant, seed, plans, order]) => {
      const game = underWay(variant, seed, plans);
      const other = rearranged(game, order);
      expect(sightOf(other)).toEqual(sightOf(game));
      expect(coachPlan(sightOf(other))).toEqual(coachPlan(sightOf(game)));
    }),
    { ...SEEDED, numRuns: 12 },
  );
});

test.each(SPIDERS)(
  "a plan in %s is legal and canonical, and only its last move shows anything",
  (variant) => {
    for (const seed of [1, 2]) {
      const game = Game.fromSeed(variant, seed);
      playSoundPlans(game, news);
      expect(game.position.stock).toEqual([]);
    }
  },
);

test("plans that are worked out in turns, or from a sight sent as JSON, come out the same", () => {
  const sights = [1, 2].map((seed) => sightOf(underWay("spider-4", seed, 8)));
  const works = sights.map((sight) => planning(JSON.parse(JSON.stringify(sight))));
  const states = works.map((work) => work.next());
  while (states.some(({ done }) => !done)) {
    for (const [i, work] of works.entries()) if (!states[i].done) states[i] = work.next();
  }
  expect(states.map(({ value }) => value)).toEqual(sights.map((sight) => coachPlan(sight)));
});

describe("a fair game", () => {
  test.each(VARIANTS)("of %s replays to its status, and leaves the game alone", (variant) => {
    const game = underWay(variant, 5, 1);
    const { log } = game;
    const { status, moves } = playFair(game, QUICK);
    expect(game.log).toBe(log);
    expect(game.playAll(moves)).toBeNull();
    expect(game.result === "won").toBe(status === "won");
    expect(coachPlan(sightOf(game), QUICK)).toBeNull();
  });

  test("of Päckchen is a shortest win whenever there is one", () => {
    const statuses = new Set();
    for (let seed = 1; seed <= 20; seed++) {
      const game = Game.fromSeed("paeckchen", seed);
      const { status, moves } = playFair(game);
      expect(status === "won" ? moves.length : undefined).toBe(solve(game).moves?.length);
      statuses.add(status);
    }
    expect(statuses.size).toBe(2);
  });

  test("leaves a run on the table if the stock could not be dealt without it", () => {
    const spades = (ranks) => Array.from(ranks, (rank) => `${rank}S`);
    const game = gameFromLayout("spider-1", {
      piles: ["KQJT98765432", "A", "K", "Q", "J", "", "", "", "", ""].map(spades),
      faceDown: Array(10).fill(0),
      stock: spades("T98765432A"),
    });
    expect(playFair(game).status).toBe("won");
  });
});

test("an unknown effort is refused", () => {
  expect(() => coachPlan(sightOf(Game.fromSeed("spider-1", 1)), { effort: "hard" })).toThrow("not hard");
});
