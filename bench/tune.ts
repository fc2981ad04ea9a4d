import { randomInt } from "node:crypto";
import { Game, MAX_SEED, type Variant } from "../engine/index.js";
import { solve } from "../solver/solve.js";
import { Beam } from "../solver/spider/beam.js";
import { stageCosts } from "../solver/spider/costs.js";
import { DARING_2, RESCUE, SAFE, SHORT_1, SHORT_2, SHORT_4 } from "../solver/spider/profiles.js";
import { mapProfile, type Profile, type Weights } from "../solver/spider/weights.js";
import { complete } from "../solver/task.js";
import { sum } from "./report.js";
import { plainlyPlayed } from "./solver-plain.js";

// Improves one of the Spider profiles, and prints it for solver/spider/profiles.ts. Each round plays a few deals
// with the weights shifted one way and then the other, and moves a little towards the side that did better.

interface Goal {
  start: Profile;
  /** The position to play from; null if this seed gives none. */
  game(seed: number): Game | null;
  seeksNovelty?: boolean;
  width: number;
  /** A lost deal counts as a line of this length. */
  defeat: number;
  /** How many moves a typical pass's steps are worth. */
  effort: number;
  /** The most that one deal can count for, where other passes will make up for a defeat. */
  maxGain?: number;
}

const dealOf =
  (variant: Variant) =>
  (seed: number): Game =>
    Game.fromSeed(variant, seed);

/** A position that the first pass does not win, since no other is left to a later pass. */
function hardPosition(seed: number): Game | null {
  const game = plainlyPlayed("spider-4", seed, 2 + (seed % 2));
  return game && solve(game, { steps: 12_000 }).status === "gave-up" ? game : null;
}

const GOALS: Record<string, Goal> = {
  SAFE: { start: SAFE, game: dealOf("spider-4"), width: 40, defeat: 600, effort: 120 },
  RESCUE: { start: RESCUE, game: hardPosition, seeksNovelty: true, width: 120, defeat: 1000, effort: 150 },
  SHORT_1: { start: SHORT_1, game: dealOf("spider-1"), width: 128, defeat: 100, effort: 1 },
  SHORT_2: { start: SHORT_2, game: dealOf("spider-2"), width: 128, defeat: 125, effort: 1 },
  DARING_2: {
    start: DARING_2,
    game: dealOf("spider-2"),
    seeksNovelty: true,
    width: 256,
    defeat: 125,
    effort: 1,
    maxGain: 3,
  },
  SHORT_4: { start: SHORT_4, game: dealOf("spider-4"), width: 256, defeat: 165, effort: 1 },
};

/** The benchmarks measure on lower seeds, which tuning must never see. */
const FIRST_TUNING_SEED = 1_000_000;
const DEALS_A_ROUND = 3;
const LEARNING_RATE = 0.05;
const TYPICAL_LEVELS = 150;
/** These weights have to change more than the others to have as much effect. */
const COARSE: readonly (keyof Weights)[] = [
  "lastHidden",
  "looseKing",
  "kingFoot",
  "longRun",
  "fill",
  "crowded",
  "stale",
  "staleExit",
];

function loss(profile: Profile, { width, seeksNovelty, defeat, effort }: Goal, { position }: Game): number {
  const costs = stageCosts(profile);
  const beam = new Beam(position, costs[0]);
  const { result, steps } = complete(beam.search({ width, costs, splitsFreely: false, seeksNovelty }));
  return Math.min(result?.length ?? defeat, defeat) + (effort * steps) / (width * TYPICAL_LEVELS);
}

/** How much better the weights do on a fresh deal when shifted with a direction than against it. */
function trial(profile: Profile, direction: Profile, goal: Goal): number {
  const game = goal.game(randomInt(FIRST_TUNING_SEED, MAX_SEED));
  if (!game) return trial(profile, direction, goal);
  const gain =
    loss(moved(profile, direction, -1), goal, game) - loss(moved(profile, direction, 1), goal, game);
  return Math.sign(gain) * Math.min(Math.abs(gain), goal.maxGain ?? Infinity);
}

function randomDirection(profile: Profile): Profile {
  const sign = (): number => (Math.random() < 0.5 ? -1 : 1);
  return mapProfile(profile, (_, name) => {
    const size = COARSE.includes(name) ? 4 : 2;
    const shared = sign();
    return [size * (shared + sign()), size * (shared + sign()), size * (shared + sign())];
  });
}

const moved = (profile: Profile, direction: Profile, by: number): Profile =>
  mapProfile(profile, ([early, late, end], name) => {
    const shift = direction[name];
    return [early + by * shift[0], late + by * shift[1], end + by * shift[2]];
  });

function tune(goal: Goal, rounds: number): Profile {
  let profile = goal.start;
  let variance = 0;
  for (let round = 0; round < rounds; round++) {
    const direction = randomDirection(profile);
    const gain = sum(Array.from({ length: DEALS_A_ROUND }, () => trial(profile, direction, goal)));
    variance += (gain ** 2 - variance) / Math.min(round + 1, 50);
    profile = moved(
      profile,
      direction,
      (LEARNING_RATE * (1 - round / rounds) * gain) / Math.sqrt(variance + 1),
    );
  }
  return profile;
}

const [name, rounds] = process.argv.slice(2);
if (!Object.hasOwn(GOALS, name) || !(Number(rounds) > 0)) {
  throw new Error(`Usage: npx tsx bench/tune.ts ${Object.keys(GOALS).join("|")} ROUNDS`);
}
const tuned = tune(GOALS[name], Number(rounds));
console.log(JSON.stringify(mapProfile(tuned, (values) => values.map(Math.round))));
