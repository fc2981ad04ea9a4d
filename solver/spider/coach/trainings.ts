import type { Training } from "./judge.js";
import { type Leanings, leaned } from "./leanings.js";
import { unpackWeights } from "./packing.js";
import type { SpiderVariant } from "./sight.js";
import tuned from "./tuned.js";
import packedWeights from "./weights.js";

const DISCOUNT = 0.9995;

/** The network as it was trained, before any variant's leanings. */
export const plainTraining = (): Training => ({
  weights: unpackWeights(packedWeights),
  discount: DISCOUNT,
  oddsAMove: 1,
});

export const withLeanings = (plain: Training, leanings: Leanings): Training => ({
  ...plain,
  weights: leaned(plain.weights, leanings),
  oddsAMove: Math.exp(leanings.movesToTurn),
});

const unpacked: Partial<Record<SpiderVariant, Training>> = {};

export function trainingFor(variant: SpiderVariant): Training {
  unpacked[variant] ??= withLeanings(plainTraining(), tuned[variant]);
  return unpacked[variant];
}
