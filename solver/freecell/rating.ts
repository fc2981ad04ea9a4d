import { Game } from "../../engine/index.js";
import type { SolvedDeal } from "../game-solver.js";
import { meanOver } from "../mean.js";
import { outingsFrom } from "./player.js";

/** The target as a multiple of par, where every player gives up. A classic number cannot be passed over. */
const STAND_IN = 1.3;

/** How often the players have to go back. It is a mean of logarithms, so that one who gets lost does not decide. */
export function difficulty({ position }: Game): number {
  const outings = outingsFrom(position);
  return meanOver(outings.length, (player) => Math.log2(1 + outings[player].retreats));
}

/** The median of the players' wins. */
export function target({ variant, seed, par }: SolvedDeal): number {
  const wins = outingsFrom(Game.fromSeed(variant, seed).position)
    .flatMap(({ moves }) => moves ?? [])
    .sort((a, b) => a - b);
  return wins.length === 0 ? Math.round(STAND_IN * par) : Math.max(wins[wins.length >> 1], par);
}
