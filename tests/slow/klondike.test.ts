// Whole deals use the built solver, since vitest makes calls between modules several times as slow.
import { describe, expect, test } from "vitest";
import { Game } from "../../dist/lib/engine.js";
import { playFair, solve } from "../../dist/lib/solver.js";
import verdicts from "../solver/klondike/peer-verdicts.json";
import { lossesConfirmed } from "../solver/klondike/plain.js";

describe.each([
  { variant: "klondike-1", floor: 0.52 },
  { variant: "klondike-3", floor: 0.42 },
])("$variant", ({ variant, floor }) => {
  test("a plain search wins none of many small positions that the solver calls lost", () => {
    expect(lossesConfirmed(variant, 750)).toBeGreaterThan(50);
  });

  test("it decides 97% of deals within a hint's budget, each as another solver does", () => {
    const { firstSeed, deals, [variant]: peer } = verdicts;
    let decided = 0;
    for (let seed = firstSeed; seed < firstSeed + deals; seed++) {
      const { status } = solve(Game.fromSeed(variant, seed));
      if (status === "gave-up") continue;
      decided++;
      if (peer.undecided.includes(seed)) continue;
      expect(status, `seed ${seed}`).toBe(peer.unwinnable.includes(seed) ? "unwinnable" : "won");
    }
    expect(decided / deals).toBeGreaterThanOrEqual(0.97);
  });

  test("the coach wins its share", () => {
    const seeds = Array.from({ length: 40 }, (_, index) => 600_001 + index);
    const wins = seeds.filter((seed) => playFair(Game.fromSeed(variant, seed)).status === "won");
    expect(wins.length / seeds.length).toBeGreaterThanOrEqual(floor);
  });
});
