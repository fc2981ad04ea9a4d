import { expect, test } from "vitest";
import { faceOf, Game } from "../../engine/index.js";
import { sightOf } from "../../solver/coach.js";
import { measureTarget } from "../../solver/library.js";
import { Columns, UNSEEN } from "../../solver/spider/coach/columns.js";
import { tableOf } from "../../solver/spider/coach/table.js";
import { winLengths } from "../../solver/spider/target.js";

test("a target is the coach's shortest win, but never below par", () => {
  const deal = { variant: "spider-1", seed: 1 };
  const lengths = winLengths(deal.variant, deal.seed);
  expect(new Set(lengths).size).toBeGreaterThan(1);
  expect(measureTarget({ ...deal, par: 80 })).toBe(Math.min(...lengths));
  expect(measureTarget({ ...deal, par: 999 })).toBe(999);
});

test("where the coach finds no win, a multiple of par stands in", () => {
  const deal = { variant: "spider-4", seed: 3383653518, par: 130 };
  expect(winLengths(deal.variant, deal.seed)).toEqual([]);
  expect(measureTarget(deal)).toBe(208);
});

test("in Päckchen the target is the par", () => {
  expect(measureTarget({ variant: "paeckchen", seed: 1, par: 77 })).toBe(77);
});

test("a remembered card is no longer unseen, and the search can go on past it", () => {
  const game = Game.fromSeed("spider-4", 1);
  const card = faceOf(game.position.piles[0][4]);
  const memory = game.position.faceDown.map((count) => Array(count).fill(UNSEEN));
  memory[0][4] = card;
  const store = new Columns();
  const { columns, unseen } = tableOf(store, sightOf(game), memory);
  expect(unseen).toHaveLength(93);
  expect(store.tail(store.withoutRun(columns[0]))).toBe(card);
  expect(store.isTurning(store.withoutRun(columns[1]))).toBe(true);
});
