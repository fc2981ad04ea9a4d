import type { Game } from "../../engine/index.js";
import { meanOver } from "../mean.js";
import { complete } from "../task.js";
import { Beam } from "./beam.js";
import { stageCosts } from "./costs.js";
import { SAFE } from "./profiles.js";
import { jittered } from "./weights.js";

const PLAYERS = 8;
const JITTER = 6;
const MAX_WIDTH = 64;

export const difficulty = (game: Game): number =>
  meanOver(PLAYERS, (player) => Math.log2(stepsToWin(game, player)));

/** The steps of a player who follows a single line, and keeps twice as many in mind after each defeat. */
function stepsToWin({ position }: Game, player: number): number {
  const costs = stageCosts(jittered(SAFE, JITTER, player));
  const beam = new Beam(position, costs[0]);
  let steps = 0;
  for (let width = 1; width <= MAX_WIDTH; width *= 2) {
    const pass = complete(beam.search({ width, costs, splitsFreely: false }));
    steps += pass.steps;
    if (pass.result) break;
  }
  return steps;
}
