import { writeFileSync } from "node:fs";
import { Argument, Command } from "commander";
import { wholeNumber } from "../../cli/arguments.js";
import { splitMix32 } from "../../engine/index.js";
import { packWeights } from "../../solver/spider/coach/packing.js";
import { SPIDERS, type SpiderVariant } from "../../solver/spider/coach/sight.js";
import { plainTraining } from "../../solver/spider/coach/trainings.js";
import { rounded, sum } from "../report.js";
import { firstWeights, Learner } from "./learner.js";
import { type PlayedGame, SelfPlay } from "./self-play.js";

// Trains the coach's network by self-play in one variant, and writes solver/spider/coach/weights.ts.
// docs/coach.md says how the shipped weights were made.

interface Options {
  fresh?: boolean;
  games: number;
  rate: number;
  consolation: number;
  seed: number;
}

/** Each step of learning studies a few games, drawn from the latest. */
const GAMES_A_STEP = 2;
const STUDIED_A_STEP = 8;
const GAMES_KEPT = 10_000;
const GAMES_BEFORE_LEARNING = 100;
/** The rate falls to this share of itself by the last game. */
const LAST_RATE = 0.25;
const GAMES_A_REPORT = 500;

/**
 * The coach plays with, and keeps, a mean of the learner's weights over about the latest quarter of its steps.
 * The learner's own are too noisy to tell two similar plans apart.
 */
function follow(mean: Float64Array, { weights, steps }: Learner): void {
  const share = Math.min(0.05, 4 / steps);
  for (let i = 0; i < mean.length; i++) mean[i] += share * (weights[i] - mean[i]);
}

function train(variant: SpiderVariant, { fresh, games, rate, consolation, seed }: Options): void {
  const random = splitMix32(seed);
  const plain = plainTraining();
  const weights = fresh ? firstWeights(random) : plain.weights;
  const learner = new Learner(weights.slice());
  const selfPlay = new SelfPlay(variant, { ...plain, weights }, consolation, random);
  const kept: PlayedGame[] = [];
  for (let played = 1; played <= games; played++) {
    kept.push(selfPlay.play());
    if (kept.length > GAMES_KEPT) kept.shift();
    if (played > GAMES_BEFORE_LEARNING && played % GAMES_A_STEP === 0) {
      for (let i = 0; i < STUDIED_A_STEP; i++) learner.study(kept[random() % kept.length]);
      learner.step(rate * LAST_RATE ** (played / games));
      follow(weights, learner);
    }
    if (played % GAMES_A_REPORT === 0 || played === games) {
      report(played, kept.slice(-GAMES_A_REPORT));
      save(weights);
    }
  }
}

function report(played: number, latest: PlayedGame[]): void {
  const won = latest.filter(({ isWon }) => isWon).length;
  const faceDown = rounded(sum(latest.map((game) => game.faceDown)) / latest.length);
  console.log(
    `${played} games: won ${won} of the last ${latest.length}, and left ${faceDown} cards face down`,
  );
}

function save(weights: Float64Array): void {
  const source = `// Written by bench/coach/train.ts.\nexport default "${packWeights(weights)}" as string;\n`;
  writeFileSync("solver/spider/coach/weights.ts", source);
}

new Command("npx tsx bench/coach/train.ts")
  .addArgument(new Argument("<variant>").choices(SPIDERS))
  .option("--fresh", "start from nothing, rather than from the weights that are there")
  .requiredOption("--games <n>", "how many games to play", wholeNumber(1))
  .option("--rate <x>", "the size of the first steps", Number, 0.002)
  .option("--consolation <x>", "what a lost game with every card turned up counts for", Number, 0)
  .option("--seed <n>", "the same seed repeats a run", wholeNumber(0), 1)
  .action(train)
  .parse();
