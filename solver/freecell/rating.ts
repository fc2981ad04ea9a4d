import { Game } from "../../engine/index.js";
import type { SolvedDeal } from "../game-solver.js";
import { meanOver } from "../mean.js";
import { outingsFrom } from "./player.js";

/** How often the players have to go back. It is a mean of logarithms, so that one who gets lost does not decide. */
export function difficulty({ position }: Game): number {
  const outings = outingsFrom(position);
  return meanOver(outings.length, (player) => Math.log2(1 + outings[player].retreats));
}

/** The median of the players' wins. */
export function target({ variant, seed, par }: SolvedDeal): number | null {
  const wins = outingsFrom(Game.fromSeed(variant, seed).position)
    .flatMap(({ moves }) => moves ?? [])
    .sort((a, b) => a - b);
  return wins.length === 0 ? null : Math.max(wins[wins.length >> 1], par);
}
