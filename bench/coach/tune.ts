import { writeFileSync } from "node:fs";
import { Argument, Command } from "commander";
import { wholeNumber } from "../../cli/arguments.js";
import { DEAL, Game, splitMix32 } from "../../engine/index.js";
import { EFFORTS } from "../../solver/spider/coach/efforts.js";
import type { Training } from "../../solver/spider/coach/judge.js";
import type { Leanings } from "../../solver/spider/coach/leanings.js";
import { Planner } from "../../solver/spider/coach/planner.js";
import { SPIDERS, type SpiderVariant, spiderSight } from "../../solver/spider/coach/sight.js";
import { plainTraining, withLeanings } from "../../solver/spider/coach/trainings.js";
import tuned from "../../solver/spider/coach/tuned.js";
import { complete } from "../../solver/task.js";
import { rounded } from "../report.js";
import { trainingSeed } from "./self-play.js";

// Tunes one variant's leanings, and writes solver/spider/coach/tuned.ts. The method is simultaneous perturbation: each deal
// is played twice, with every leaning nudged at random and then the other way, and all follow the game that won.

interface Options {
  fresh?: boolean;
  deals: number;
  seed: number;
}

/** Each is about as much as changes the coach's play a little. */
const NUDGES: Leanings = {
  movesToTurn: 0.008,
  dealing: 0.2,
  breaks: 0.04,
  joints: 0.03,
  mendableBreaks: 0.04,
  emptyColumns: 0.1,
  emptiableColumns: 0.1,
  turnableCards: 0.05,
  completedRuns: 0.15,
  topRanks: 0.025,
  uncoverableRanks: 0.025,
  fittingCards: 0.025,
  receivingCards: 0.025,
  evenFaceDown: 0.12,
  evenChains: 0.08,
  kingsOverFaceDown: 0.06,
  longRuns: 0.15,
};
const NAMES = Object.keys(NUDGES) as (keyof Leanings)[];
/** The share of a nudge by which one deal moves a leaning, at the start. It falls evenly to 0. */
const RATE = 0.03;
/** Stock deals made before the coach may move. Few deals of one suit are lost otherwise, and only losses teach. */
const HANDICAPS: Record<SpiderVariant, number> = { "spider-1": 2, "spider-2": 0, "spider-4": 0 };
const DEALS_A_REPORT = 1000;

const eachLeaning = (value: (name: keyof Leanings) => number): Leanings =>
  Object.fromEntries(NAMES.map((name) => [name, value(name)])) as Leanings;

function wins(variant: SpiderVariant, seed: number, training: Training): boolean {
  const planner = new Planner(training);
  const game = Game.fromSeed(variant, seed);
  game.playAll(Array(HANDICAPS[variant]).fill(DEAL));
  while (game.result === "unfinished") {
    const plan = complete(planner.plan(spiderSight(variant, game.position), EFFORTS.quick[variant])).result;
    if (plan === null || game.playAll(plan.moves) === "log-full") break;
  }
  return game.result === "won";
}

function tune(variant: SpiderVariant, { fresh, deals, seed }: Options): void {
  const random = splitMix32(seed);
  const plain = plainTraining();
  let leanings = fresh ? eachLeaning(() => 0) : tuned[variant];
  let won = 0;
  for (let played = 1; played <= deals; played++) {
    const deal = trainingSeed(random);
    const nudge = eachLeaning((name) => (random() % 2 === 0 ? NUDGES[name] : -NUDGES[name]));
    const moved = (share: number): Leanings => eachLeaning((name) => leanings[name] + share * nudge[name]);
    const [ahead, back] = [1, -1].map((way) => Number(wins(variant, deal, withLeanings(plain, moved(way)))));
    leanings = moved((ahead - back) * RATE * (1 - played / deals));
    // A reward for moves would pad the hints with idle ones.
    leanings.movesToTurn = Math.min(leanings.movesToTurn, 0);
    won += ahead + back;
    if (played % DEALS_A_REPORT === 0 || played === deals) {
      console.log(`${played} deals: won ${won} games since the last report`);
      won = 0;
      save({ ...tuned, [variant]: eachLeaning((name) => rounded(leanings[name], 3)) });
    }
  }
}

function save(leanings: Record<SpiderVariant, Leanings>): void {
  const source = `// Written by bench/coach/tune.ts.\nexport default ${JSON.stringify(leanings, null, 2)};\n`;
  writeFileSync("solver/spider/coach/tuned.ts", source);
}

new Command("npx tsx bench/coach/tune.ts")
  .addArgument(new Argument("<variant>").choices(SPIDERS))
  .option("--fresh", "start with no leanings, rather than from those that are there")
  .requiredOption("--deals <n>", "how many deals to play, each twice", wholeNumber(1))
  .option("--seed <n>", "the same seed repeats a run", wholeNumber(0), 1)
  .action(tune)
  .parse();
