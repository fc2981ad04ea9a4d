import { expect, test } from "vitest";
import { firstWeights, Learner } from "../../bench/coach/learner.js";
import { SelfPlay } from "../../bench/coach/self-play.js";
import { splitMix32 } from "../../engine/index.js";
import { COMPLETED_RUNS } from "../../solver/spider/coach/inputs.js";
import { leaned } from "../../solver/spider/coach/leanings.js";
import { addRows, output, UNITS, WEIGHTS } from "../../solver/spider/coach/network.js";
import { packWeights, unpackWeights } from "../../solver/spider/coach/packing.js";
import { plainTraining, trainingFor } from "../../solver/spider/coach/trainings.js";
import tuned from "../../solver/spider/coach/tuned.js";

test("the weights fit the network's inputs, and survive packing", () => {
  const { weights } = plainTraining();
  expect(weights).toHaveLength(WEIGHTS);
  expect(unpackWeights(packWeights(weights))).toEqual(weights);
});

test("packing refuses the weights of a training that has gone astray", () => {
  for (const weight of [9, Number.NaN])
    expect(() => packWeights(Float64Array.of(weight))).toThrow("does not fit");
});

test("studying a game moves its last outlook to its result", () => {
  const random = splitMix32(1);
  const learner = new Learner(firstWeights(random));
  const game = new SelfPlay("spider-1", trainingFor("spider-1"), 0, random).play();
  const { terms, head } = game.decisions.at(-1).chosen;
  for (let step = 0; step < 60; step++) {
    learner.study({
      ...game,
      result: 0.25,
      decisions: game.decisions.slice(-1).map(({ chosen }) => ({ chosen, rival: null })),
    });
    learner.step(0.3);
  }
  const sums = new Float64Array(UNITS);
  addRows(sums, learner.weights, terms, terms.length);
  expect(output(sums, learner.weights, head)).toBeCloseTo(0.25, 1);
});

test("a leaning moves the weights of its own trait, and no others", () => {
  const none = Object.fromEntries(Object.keys(tuned["spider-1"]).map((name) => [name, 0]));
  const weights = leaned(new Float64Array(WEIGHTS), { ...none, completedRuns: 0.5 });
  expect([1, 7].map((runs) => weights[COMPLETED_RUNS(runs) * UNITS])).toEqual([0.5, 3.5]);
  expect(weights.filter((weight) => weight !== 0)).toHaveLength(7);
});
