import fc from "fast-check";
import { expect, test } from "vitest";
import { Game } from "../../engine/index.js";
import { solve } from "../../solver/index.js";
import vectors from "../engine/vectors.json";
import { SEEDED } from "../support/games.js";

test("finds the known shortest wins, and no win where there is none", () => {
  for (const [seed, length] of Object.entries(vectors.paeckchenShortestWin)) {
    const { status, moves } = solve(Game.fromSeed("paeckchen", Number(seed)));
    expect([seed, status, moves?.length ?? null]).toEqual([seed, length ? "won" : "unwinnable", length]);
  }
});

test("from any position, the line is one longer than the best line after any move", () => {
  const distance = (game) => solve(game).moves?.length ?? Infinity;
  fc.assert(
    fc.property(fc.nat(), fc.array(fc.nat(), { maxLength: 60, size: "max" }), (seed, choices) => {
      const game = Game.fromSeed("paeckchen", seed);
      for (const choice of choices) {
        const moves = game.legalMoves();
        if (moves.length > 0) game.play(moves[choice % moves.length]);
      }
      fc.pre(game.result === "unfinished");
      const distances = game.legalMoves().map((move) => {
        const next = game.copy();
        next.play(move);
        return distance(next);
      });
      expect(distance(game)).toBe(1 + Math.min(...distances));
    }),
    { ...SEEDED, numRuns: 80 },
  );
});
