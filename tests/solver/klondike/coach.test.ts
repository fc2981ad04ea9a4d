import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Game } from "../../../engine/index.js";
import { copyPosition } from "../../../engine/position.js";
import { shuffled } from "../../../engine/shuffle.js";
import { coachPlan, playFair, sightOf } from "../../../solver/index.js";
import { winLengths } from "../../../solver/klondike/target.js";
import { difficultySignal, measureTarget } from "../../../solver/library.js";
import { playSoundPlans, QUICK, underWay } from "../../support/coach.js";
import { playedGame, SEEDED } from "../../support/games.js";

const KLONDIKES = ["klondike-1", "klondike-3"];

const undrawn = (game) => (game.log.includes("r") ? 0 : game.position.stock.length);

/** The same game to its player, with the cards that were never seen shuffled among themselves. */
function rearranged(game, seed) {
  const other = game.copy();
  const { piles, faceDown, stock } = copyPosition(game.position);
  const hidden = piles.flatMap((pile, column) => pile.slice(0, faceDown[column]));
  const unseen = shuffled([...hidden, ...stock.slice(0, undrawn(game))], seed);
  other.position.piles = piles.map((pile, column) =>
    pile.map((card, row) => (row < faceDown[column] ? unseen.pop() : card)),
  );
  if (undrawn(game) > 0) other.position.stock = unseen;
  return other;
}

test("rearranging the unseen cards changes neither the sight nor the plan", () => {
  const games = fc.tuple(fc.constantFrom(...KLONDIKES), fc.nat(), fc.nat(40), fc.nat());
  fc.assert(
    fc.property(games, ([variant, seed, plans, order]) => {
      const game = underWay(variant, seed, plans);
      const other = rearranged(game, order);
      expect(sightOf(other)).toEqual(sightOf(game));
      expect(coachPlan(JSON.parse(JSON.stringify(sightOf(other))))).toEqual(coachPlan(sightOf(game)));
    }),
    { ...SEEDED, numRuns: 30 },
  );
});

test("it remembers every card that was drawn, the covered ones too", () => {
  const { stock } = Game.fromSeed("klondike-3", 1).position;
  expect(sightOf(playedGame("klondike-3", 1, "d d")).position.waste).toEqual(stock.slice(0, 6));
  expect(sightOf(playedGame("klondike-3", 1, "d d d d d d d d r")).position.stock).toEqual(stock);
});

test("in draw three it sees the whole stock before it plays from the waste", () => {
  const game = Game.fromSeed("klondike-3", 1);
  while (undrawn(game) > 0) game.playAll(coachPlan(sightOf(game)).moves);
  expect(game.log).not.toContain("w");
});

describe.each(KLONDIKES)("in %s", (variant) => {
  test("a plan is legal and canonical, and only its last move shows a new card", () => {
    const news = (game) => [game.position.faceDown.join(), undrawn(game)];
    for (const seed of [1, 2, 3, 4]) {
      const game = Game.fromSeed(variant, seed);
      playSoundPlans(game, news);
      expect(undrawn(game), "it gives up only after seeing the stock").toBe(0);
    }
  });

  test("the target is the shortest of several wins, and never below par", () => {
    const lengths = winLengths(Game.fromSeed(variant, 2));
    expect(lengths.length).toBeGreaterThan(1);
    expect(measureTarget({ variant, seed: 2, par: 60 })).toBe(Math.min(...lengths));
    expect(measureTarget({ variant, seed: 2, par: 400 })).toBe(400);
  });
});

test("a deal that the coach never wins has no target", () => {
  expect(measureTarget({ variant: "klondike-3", seed: 4, par: 100 })).toBeNull();
});

test("deals that the coach loses are rated harder than those that it wins", () => {
  const signals = { won: [], lost: [] };
  for (let seed = 1; seed <= 20; seed++) {
    const game = Game.fromSeed("klondike-1", seed);
    signals[playFair(game, QUICK).status].push(difficultySignal(game, 100));
  }
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  expect(mean(signals.lost)).toBeGreaterThan(mean(signals.won) + 10);
});
