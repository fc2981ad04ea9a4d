import { describe, expect, test } from "vitest";
import { deckOf, formatCard, Game, playLog, replay, splitMix32 } from "../../engine/index.js";
import vectors from "./vectors.json";

test.each(vectors.draws)("seed $seed draws the fixed numbers", ({ seed, first }) => {
  const draw = splitMix32(seed);
  expect(first.map(() => draw())).toEqual(first);
});

test.each(vectors.decks)("$variant seed $seed has the fixed deck", ({ variant, seed, deck }) => {
  expect(deckOf(variant, seed).map(formatCard).join(" ")).toBe(deck);
});

describe.each(vectors.logs)("$variant: $about", ({ variant, seed, moves, ...expected }) => {
  test("has the fixed verdict", () => {
    const { illegal, ...verdict } = replay({ variant, seed, moves });
    expect(verdict).toEqual({
      result: expected.result,
      moveCount: expected.moveCount,
      score: expected.score,
    });
    expect(illegal?.position).toBe(expected.illegalAt);
  });

  test("prints its legal moves as they came", () => {
    const game = Game.fromSeed(variant, seed);
    playLog(game, moves);
    expect(game.log).toBe(moves.split(" ").slice(0, expected.moveCount).join(" "));
  });
});
