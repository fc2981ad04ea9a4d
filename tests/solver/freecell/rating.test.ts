import { expect, test } from "vitest";
import { readDeals } from "../../../cli/library/files.js";
import { parOf } from "../../../db/library.js";
import { Game } from "../../../engine/index.js";
import { outingsFrom } from "../../../solver/freecell/player.js";
import { difficultyOf, difficultySignal, measureTarget } from "../../../solver/library.js";

const deal = (seed) => Game.fromSeed("freecell", seed);
const named = readDeals("db/library", "freecell").filter(({ number, date }) => number ?? date);

test.each([
  [617, "hard"],
  [1941, "hard"],
  [164, "easy"],
  [25904, "easy"],
])("game %i is %s", (seed, difficulty) => {
  expect(difficultyOf("freecell", difficultySignal(deal(seed), 0))).toBe(difficulty);
});

test("a game on which every model player gives up still gets a target", () => {
  expect(outingsFrom(deal(10692).position).filter(({ moves }) => moves !== null)).toEqual([]);
  expect(measureTarget({ variant: "freecell", seed: 10692, par: 100 })).toBe(130);
});

test("a target is never below par", () => {
  expect(measureTarget({ variant: "freecell", seed: 1, par: 200 })).toBe(200);
});

test("the library's signals and targets are those that the model players give", () => {
  for (const entry of named.filter((_, index) => index % 150 === 0)) {
    const { seed, signal, target } = entry;
    expect(difficultySignal(deal(seed), parOf(entry))).toBe(signal);
    expect(measureTarget({ variant: "freecell", seed, par: parOf(entry) })).toBe(target);
  }
});

test("three in four of the library's targets are 1.1 to 1.3 times par", () => {
  const ratios = named.map((entry) => entry.target / parOf(entry));
  expect(ratios.filter((ratio) => ratio >= 1.1 && ratio <= 1.3).length).toBeGreaterThan(0.75 * named.length);
});
