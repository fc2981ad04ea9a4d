import { BREAKS, DEALS_LEFT_BY_DEALING } from "./inputs.js";
import type { Training } from "./judge.js";
import { UNITS } from "./network.js";
import { unpackWeights } from "./packing.js";
import type { SpiderVariant } from "./sight.js";
import packedWeights from "./weights.js";

const DISCOUNT = 0.9995;
const DEALS = 5;

/**
 * The network learns in four suits, where every mistake tells. With fewer it plays better if it is less keen to mend
 * breaks, which spends places, and to deal. These are added to the logarithm of the odds, for a break and for a deal.
 */
const CORRECTIONS: Record<SpiderVariant, { perBreak: number; dealing: number }> = {
  "spider-1": { perBreak: 0.12, dealing: -0.7 },
  "spider-2": { perBreak: 0.05, dealing: -0.3 },
  "spider-4": { perBreak: 0, dealing: 0 },
};

const unpacked: Partial<Record<SpiderVariant, Training>> = {};

export function trainingFor(variant: SpiderVariant): Training {
  unpacked[variant] ??= { weights: correctedWeights(variant), discount: DISCOUNT };
  return unpacked[variant];
}

function correctedWeights(variant: SpiderVariant): Float64Array {
  const { perBreak, dealing } = CORRECTIONS[variant];
  const weights = unpackWeights(packedWeights);
  weights[BREAKS * UNITS] += perBreak;
  for (let dealsLeft = 1; dealsLeft <= DEALS; dealsLeft++) {
    weights[DEALS_LEFT_BY_DEALING(dealsLeft, 1) * UNITS] += dealing;
  }
  return weights;
}
