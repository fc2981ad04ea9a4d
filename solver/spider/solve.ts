import { type Game, type Move, suitOf } from "../../engine/index.js";
import type { Task, Work } from "../task.js";
import { Beam, MAX_WIDTH } from "./beam.js";
import { stageCosts } from "./costs.js";
import { searchEverything } from "./exhaustive.js";
import { SAFE, SHORT_1, SHORT_2, SHORT_4 } from "./profiles.js";
import { hurried, jittered, type Profile } from "./weights.js";

const FIRST_WIDTH = 64;
const JITTER = 4;
/** What setting up a pass costs, so that even passes without a move use up the budget. */
const SETUP_STEPS = 500;
const PROOF_STEPS_PER_WIDTH = 32;
/** About how many levels a pass takes besides those of its line. */
const IDLE_LEVELS = 45;
/** Of the steps left. A pass that is cut short finds nothing, so even a full one leaves a margin. */
const TRIAL_SHARE = 0.2;
const FULL_SHARE = 0.9;
const HASTE = 3;

/** By the number of suits: the weights of the first pass, and of the passes that shorten a win. */
const PROFILES: Record<number, { first: Profile; short: Profile }> = {
  1: { first: SHORT_1, short: SHORT_1 },
  2: { first: SHORT_2, short: SHORT_2 },
  4: { first: SAFE, short: hurried(SHORT_4, 2) },
};

/** Passes after a defeat take turns with these, since each wins hard deals that the other loses. */
const RETRIES = [SAFE, hurried(SHORT_4, -15)];

const profilesOf = ({ rules }: Game): { first: Profile; short: Profile } =>
  PROFILES[new Set(rules.deck.map(suitOf)).size];

/** Widens the beam until it wins. Between passes, an exhaustive search tries to show that it never will. */
export function* solveSpider(task: Task): Work<"exhausted" | "stopped"> {
  const { position } = task.game;
  const { first, short } = profilesOf(task.game);
  let costs = stageCosts(first);
  const beam = new Beam(position, costs[0]);
  let proof: ReturnType<typeof searchEverything> | null = searchEverything(position, costs[0]);

  for (let pass = 0; ; pass++) {
    yield SETUP_STEPS;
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
    costs = stageCosts(jittered(RETRIES[pass % RETRIES.length], JITTER, pass));
  }
}

/**
 * A trial pass, then the widest that the budget has room for. The dearer a move, the shorter the line but the
 * likelier a defeat, so each win makes the next pass hastier and each defeat makes it more careful.
 */
function* shorten(task: Task, beam: Beam, profile: Profile, first: readonly Move[]): Work<never> {
  let levels = first.length + IDLE_LEVELS;
  let haste = 0;
  for (let pass = 0; ; pass++) {
    const steps = task.stepsLeft() * (pass === 0 ? TRIAL_SHARE : FULL_SHARE);
    const width = Math.min(Math.ceil(steps / levels), MAX_WIDTH);
    const costs = stageCosts(hurried(pass < 2 ? profile : jittered(profile, JITTER, pass), haste));
    const line = yield* beam.search({ width, costs, splitsFreely: false });
    if (line) {
      task.found(line);
      levels = line.length + IDLE_LEVELS;
    }
    haste += line ? HASTE : -HASTE;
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
