import { MAX_MOVES, replay } from "../engine/index.js";
import type { Api } from "./env.js";
import { EXAMPLE } from "./schemas/examples.js";
import { WinSubmission } from "./schemas/inputs.js";
import { todayIn } from "./zones.js";

/** A short opening, then cards moved there and back for as long as a log may be. */
const LONGEST_GAME = {
  variant: "spider-1",
  seed: 1,
  moves: `d d d d d 4-1${" 1-9 9-1".repeat((MAX_MOVES - 6) / 2)}`,
} as const;

const ROUNDS = 3;

/**
 * Does at start-up, which has a second of CPU time, what would otherwise fall to the first request and its
 * 10 ms: building the router and the schemas, loading time zones, and compiling the engine.
 */
export function warmUp(api: Api): void {
  api.router.match("POST", "/v1/verify");
  todayIn("Europe/Berlin", 0);
  for (let round = 0; round < ROUNDS; round++) {
    for (const game of [EXAMPLE.game, LONGEST_GAME]) replay(WinSubmission.parse(game));
  }
}
