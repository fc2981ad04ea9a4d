import { Game } from "../../engine/index.js";
import type { SolvedDeal } from "../game-solver.js";
import { mean } from "../mean.js";
import { outingsFrom } from "./player.js";

/** The target as a multiple of par, where every player gives up. A classic number cannot be passed over. */
const STAND_IN = 1.3;

/** How often the players have to go back. It is a mean of logarithms, so that one who gets lost does not decide. */
export const difficulty = ({ position }: Game): number =>
  mean(outingsFrom(position).map(({ retreats }) => Math.log2(1 + retreats)));

/** The median of the players' wins. */
export function target({ variant, seed, par }: SolvedDeal): number {
  const wins = outingsFrom(Game.fromSeed(variant, seed).position)
    .flatMap(({ moves }) => moves ?? [])
    .sort((a, b) => a - b);
  return wins.length === 0 ? Math.round(STAND_IN * par) : Math.max(wins[wins.length >> 1], par);
}
