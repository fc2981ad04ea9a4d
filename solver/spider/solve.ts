import { type Game, type Move, suitOf } from "../../engine/index.js";
import type { Task, Work } from "../task.js";
import { Beam, MAX_WIDTH } from "./beam.js";
import { stageCosts } from "./costs.js";
import { searchEverything } from "./exhaustive.js";
import { SAFE, SHORT_1, SHORT_2, SHORT_4 } from "./profiles.js";
import { jittered, type Profile } from "./weights.js";

const FIRST_WIDTH = 64;
const JITTER = 4;
/** What setting up a pass costs, so that even passes without a move use up the budget. */
const SETUP_STEPS = 500;
const PROOF_STEPS_PER_WIDTH = 16;

/** By the number of suits: the weights of the first pass, and of the passes that shorten a win. */
const PROFILES: Record<number, { first: Profile; short: Profile }> = {
  1: { first: SHORT_1, short: SHORT_1 },
  2: { first: SHORT_2, short: SHORT_2 },
  4: { first: SAFE, short: SHORT_4 },
};

export const profilesOf = ({ rules }: Game): { first: Profile; short: Profile } =>
  PROFILES[new Set(rules.deck.map(suitOf)).size];

/** Widens the beam until it wins. Between passes, an exhaustive search tries to show that it never will. */
export function* solveSpider(task: Task): Work<"exhausted" | "stopped"> {
  const { position } = task.game;
  const { first, short } = profilesOf(task.game);
  let costs = stageCosts(first);
  const beam = new Beam(position, costs[0]);
  let proof: ReturnType<typeof searchEverything> | null = searchEverything(position, costs[0]);

  for (let pass = 0; ; pass++) {
    const width = Math.min(Math.round(FIRST_WIDTH * 1.6 ** pass), MAX_WIDTH);
    const line = yield* beam.search({ width, costs, splitsFreely: pass % 3 === 2 });
    if (line) {
      task.found(line);
      if (task.short) yield* shorten(task, beam, short, line);
      return "stopped";
    }
    const outcome = proof && (yield* advance(proof, width * PROOF_STEPS_PER_WIDTH));
    if (outcome === "too-large") {
      proof = null;
    } else if (outcome) {
      if (outcome !== "unwinnable") task.found(outcome);
      return "exhausted";
    }
    costs = stageCosts(jittered(SAFE, JITTER, pass));
    yield SETUP_STEPS;
  }
}

/** Runs the widest passes that the budget has room for. */
function* shorten(task: Task, beam: Beam, profile: Profile, first: readonly Move[]): Work<never> {
  for (let pass = 0; ; pass++) {
    const width = Math.min(Math.ceil(task.stepsLeft() / (first.length + 60)), MAX_WIDTH);
    const costs = stageCosts(jittered(profile, pass === 0 ? 0 : JITTER, pass));
    const line = yield* beam.search({ width, costs, splitsFreely: false });
    if (line) task.found(line);
    yield SETUP_STEPS;
  }
}

/** Continues some work for a number of steps; null if it has not ended by then. */
function* advance<Result>(work: Work<Result>, steps: number): Work<Result | null> {
  for (let taken = 0; taken < steps; ) {
    const next = work.next();
    if (next.done) return next.value;
    taken += next.value;
    yield next.value;
  }
  return null;
}
