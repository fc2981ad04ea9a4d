import { expect } from "vitest";
import { Game } from "../../engine/index.js";
import { coachPlan, sightOf } from "../../solver/index.js";

export const QUICK = { effort: "quick" };

const nextPlan = (game) => coachPlan(sightOf(game), QUICK);

/** A game after some of the coach's plans. */
export function underWay(variant, seed, plans) {
  const game = Game.fromSeed(variant, seed);
  for (let i = 0; i < plans; i++) game.playAll(nextPlan(game)?.moves ?? []);
  return game;
}

/** Plays the coach's plans to the end. Each must be legal and canonical, and change `news` by its last move alone. */
export function playSoundPlans(game, news) {
  for (let plan = nextPlan(game); plan; plan = nextPlan(game)) {
    const before = news(game);
    for (const move of plan.moves) {
      expect(news(game)).toEqual(before);
      expect(game.judge(move)).toEqual(move);
      game.play(move);
    }
    if (game.result !== "won") expect(news(game)).not.toEqual(before);
  }
}
