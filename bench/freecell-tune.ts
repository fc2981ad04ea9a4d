// Improves one set of FreeCell's weights, and prints it for solver/freecell/weights.ts.
//   npx tsx bench/freecell-tune.ts QUICK 100
import { Game, splitMix32 } from "../engine/index.js";
import { Beam } from "../solver/freecell/beam.js";
import { BestFirst } from "../solver/freecell/best-first.js";
import { treeOf } from "../solver/freecell/solve.js";
import { QUICK, SHORT, type Weights } from "../solver/freecell/weights.js";
import { complete } from "../solver/task.js";
import { rounded, sum } from "./report.js";

interface Subject {
  start: Weights;
  /** The weights that are left as they are. */
  fixed: (keyof Weights)[];
  dealsPerTrial: number;
  /** How badly some weights do on a deal. */
  loss(game: Game, weights: Weights): number;
}

const MOST_STEPS = 250;
const WIDTH = 40;
const MOST_MOVES = 42;

const SUBJECTS: Record<string, Subject> = {
  QUICK: {
    start: QUICK,
    fixed: [],
    dealsPerTrial: 80,
    loss: ({ position }, weights) =>
      complete(new BestFirst(treeOf(position), weights).search(MOST_STEPS)).steps,
  },
  SHORT: {
    start: SHORT,
    fixed: ["turn", "goesUp", "toCell", "fromCell", "toColumn", "splitsRun", "baresNext", "baresMovable"],
    dealsPerTrial: 8,
    loss({ position, rules }, weights) {
      const tree = treeOf(position);
      const hasWon = complete(new Beam(tree, weights, WIDTH, MOST_MOVES).search()).result;
      return hasWon ? tree.board.played - rules.deck.length : MOST_MOVES;
    },
  },
};

const PAIRS = 8;
const RATE = 0.45;
/** The benchmarks use the numbers below this one. */
const FIRST_SEED = 1_000_001;

const [name, rounds] = process.argv.slice(2);
const { start, fixed, dealsPerTrial, loss } = SUBJECTS[name];
const names = (Object.keys(start) as (keyof Weights)[]).filter((each) => !fixed.includes(each));
const draw = splitMix32(Number(rounds));
const asWeights = (values: number[]): Weights => ({
  ...start,
  ...Object.fromEntries(names.map((each, i) => [each, Math.round(values[i])])),
});
/** A weight that is multiplied by a rank or by many cards takes smaller steps. */
const stride = (each: keyof Weights): number => (/By|overNext|overSecond/.test(each) ? 1.5 : 6);

let values = names.map((each) => start[each]);
let losses: number[] = [];
for (let round = 1; round <= Number(rounds); round++) {
  // Each pair tries a random change and its opposite on the same new deals. The weights then lean to the better sides.
  const trials = Array.from({ length: PAIRS }, () => {
    const games = Array.from({ length: dealsPerTrial }, () =>
      Game.fromSeed("freecell", FIRST_SEED + (draw() >>> 2)),
    );
    const change = names.map((each) => (draw() & 1 ? 1 : -1) * stride(each));
    const [plus, minus] = [1, -1].map((sign) => {
      const weights = asWeights(values.map((value, i) => value + sign * change[i]));
      return sum(games.map((game) => loss(game, weights))) / dealsPerTrial;
    });
    losses.push(plus, minus);
    return { change, gain: minus - plus };
  });
  const spread = Math.hypot(...trials.map(({ gain }) => gain)) * Math.sqrt(PAIRS);
  const pace = (RATE * 2 * (1.1 - round / Number(rounds))) / spread;
  values = values.map((value, i) => value + pace * sum(trials.map(({ change, gain }) => change[i] * gain)));
  if (round % 10 > 0) continue;
  console.log(`round ${round}: ${rounded(sum(losses) / losses.length, 2)}`);
  losses = [];
}
console.log(JSON.stringify(asWeights(values)));
