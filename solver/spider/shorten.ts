import type { Move } from "../../engine/index.js";
import type { Task, Work } from "../task.js";
import { type Beam, MAX_WIDTH, SETUP_STEPS } from "./beam.js";
import { stageCosts } from "./costs.js";
import { hurried, jittered, type Profile } from "./weights.js";

const JITTER = 4;
/** About how many levels a pass takes besides those of its line. */
const IDLE_LEVELS = 45;
/** Of the steps left. A pass that is cut short finds nothing, so even a full one leaves a margin. */
const TRIAL_SHARE = 0.2;
const FULL_SHARE = 0.9;
const HASTE = 3;

/** How many passes start from the beginning, and how many then start ever later in the best line so far. */
const FRESH_PASSES = 3;
const REVISIONS = 10;
/** The end of a line is as short as it gets anyway. */
const REVISED_SHARE = 0.7;

/**
 * A trial pass, then the widest that the budget has room for. The dearer a move, the shorter the line but the
 * likelier a defeat, so each win makes the next pass hastier and each defeat makes it more careful.
 */
export function* shortenByWidening(
  task: Task,
  beam: Beam,
  first: readonly Move[],
  profile: Profile,
): Work<never> {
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

/**
 * Many narrow passes with daring weights, most of which keep the beginning of the best line and look for a better
 * rest. In two suits a wider beam gains little, and a second opinion more.
 */
export function* shortenByRevising(
  task: Task,
  beam: Beam,
  first: readonly Move[],
  profile: Profile,
): Work<never> {
  const cuts = Array.from({ length: FRESH_PASSES + REVISIONS }, (_, pass) =>
    Math.max((REVISED_SHARE * (pass + 1 - FRESH_PASSES)) / REVISIONS, 0),
  );
  let best = first;
  for (let pass = 0; ; pass++) {
    const [cut, ...laterCuts] = cuts.slice(pass % cuts.length);
    const levels = laterCuts.reduce((sum, later) => sum + 1 - later, 1 - cut) * (best.length + IDLE_LEVELS);
    const width = Math.min(Math.ceil(task.stepsLeft() / levels), MAX_WIDTH);
    const game = task.game.copy();
    const kept = best.slice(0, Math.floor(cut * best.length));
    game.playAll(kept);
    beam.startFrom(game.position);
    const costs = stageCosts(jittered(profile, JITTER, pass));
    const rest = yield* beam.search({ width, costs, splitsFreely: false, seeksNovelty: true });
    // A line that is only as short is taken too, since it has other places to improve on.
    if (rest && kept.length + rest.length <= best.length) {
      best = [...kept, ...rest];
      task.found([...best]);
    }
    yield SETUP_STEPS;
  }
}
