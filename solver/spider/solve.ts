import { type Game, type Move, suitOf } from "../../engine/index.js";
import type { Task, Work } from "../task.js";
import { Beam, MAX_WIDTH, SETUP_STEPS } from "./beam.js";
import { stageCosts } from "./costs.js";
import { searchEverything } from "./exhaustive.js";
import { DARING_2, RESCUE, SAFE, SHORT_1, SHORT_2, SHORT_4 } from "./profiles.js";
import { shortenByRevising, shortenByWidening } from "./shorten.js";
import { hurried, jittered, type Profile } from "./weights.js";

const FIRST_WIDTH = 64;
const JITTER = 4;
const PROOF_STEPS_PER_WIDTH = 20;
/** The first retries still have most to gain from a short line; later ones only want to win. */
const RETRY_HASTE = [10, 5];

interface Strategy {
  /** The weights of the first pass. */
  first: Profile;
  /** How a win is made shorter, and with which weights. */
  shorten(task: Task, beam: Beam, line: readonly Move[], profile: Profile): Work<never>;
  short: Profile;
}

/** By the number of suits. */
const STRATEGIES: Record<number, Strategy> = {
  1: { first: SHORT_1, shorten: shortenByWidening, short: SHORT_1 },
  2: { first: SHORT_2, shorten: shortenByRevising, short: DARING_2 },
  4: { first: SAFE, shorten: shortenByWidening, short: hurried(SHORT_4, 2) },
};

const strategyOf = ({ rules }: Game): Strategy => STRATEGIES[new Set(rules.deck.map(suitOf)).size];

/** Widens the beam until it wins. Between passes, an exhaustive search tries to show that it never will. */
export function* solveSpider(task: Task): Work<"exhausted" | "stopped"> {
  const { position } = task.game;
  const { first, shorten, short } = strategyOf(task.game);
  let costs = stageCosts(first);
  const beam = new Beam(position, costs[0]);
  let proof: ReturnType<typeof searchEverything> | null = searchEverything(position, costs[0]);

  for (let pass = 0; ; pass++) {
    yield SETUP_STEPS;
    const width = Math.min(FIRST_WIDTH * 2 ** pass, MAX_WIDTH);
    const line = yield* beam.search({ width, costs, splitsFreely: pass % 4 === 2, seeksNovelty: pass > 0 });
    if (line) {
      task.found(line);
      if (task.short) yield* shorten(task, beam, line, short);
      return "stopped";
    }
    const outcome = proof && (yield* advance(proof, width * PROOF_STEPS_PER_WIDTH));
    if (outcome === "too-large") {
      proof = null;
    } else if (outcome) {
      if (outcome !== "unwinnable") task.found(outcome);
      return "exhausted";
    }
    costs = stageCosts(jittered(hurried(RESCUE, RETRY_HASTE[pass] ?? 0), JITTER, pass));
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
