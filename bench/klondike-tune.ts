// Improves the weights by which Klondike's lines are made short, and prints them for solver/klondike/estimate.ts.
// Usage: npx tsx bench/klondike-tune.ts [rounds]
import { Game, RULES, splitMix32, type Variant, variantsOf } from "../engine/index.js";
import { Beam, lineOf } from "../solver/klondike/beam.js";
import { Decider } from "../solver/klondike/decider.js";
import { WEIGHTS, type Weights } from "../solver/klondike/estimate.js";
import { Table } from "../solver/klondike/table.js";
import { complete } from "../solver/task.js";
import { rounded } from "./report.js";

/** The benchmarks use only seeds below one million. */
const FIRST_SEED = 3_000_000;
const WIDTH = 24;
const RATE = 0.012;
/** A larger difference than this is one narrow beam's bad luck. */
const MOST_MOVES = 10;
/** How far each weight is shifted in a trial. */
const SHIFTS: Weights = {
  stacked: 0.25,
  blocking: 0.2,
  rankOverLowest: 0.03,
  depth: 0.05,
  inStock: 0.2,
  inWaste: 0.2,
  talonRank: 0.025,
  wasteBlocking: 0.15,
  shown: 0.1,
};

const mapped = (weights: Weights, change: (value: number, name: keyof Weights) => number): Weights =>
  (Object.keys(weights) as (keyof Weights)[]).reduce(
    (result, name) => Object.assign(result, { [name]: change(weights[name], name) }),
    { ...weights },
  );

/** Each round shifts all weights at random, both ways, and moves them towards the side that wins a deal sooner. */
function tune(variant: Variant, rounds: number): Weights {
  const draw = RULES[variant].cardsPerDeal;
  const random = splitMix32(draw);
  const decider = new Decider();
  let weights = WEIGHTS[draw];
  for (let round = 0; round < rounds; round++) {
    const root = Table.of(Game.fromSeed(variant, FIRST_SEED + round).position, draw);
    if (decider.begin(root).advance(5000) !== "won") continue;
    const known = lineOf(root, decider.line());
    const shifts = mapped(SHIFTS, (shift) => (random() % 2 === 0 ? shift : -shift));
    const shifted = (by: number): Weights => mapped(weights, (value, name) => value + by * shifts[name]);
    const costWith = (by: number): number =>
      complete(new Beam(root, shifted(by)).improve(known, WIDTH)).result.cost;
    const gain = Math.max(-MOST_MOVES, Math.min(MOST_MOVES, costWith(-1) - costWith(1)));
    weights = shifted(gain * RATE * (1 - round / rounds));
  }
  return mapped(weights, (value) => rounded(value, 2));
}

for (const variant of variantsOf("klondike"))
  console.log(variant, tune(variant, Number(process.argv[2] ?? 3000)));
