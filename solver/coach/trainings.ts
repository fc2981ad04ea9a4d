import type { Training } from "./judge.js";
import { unpackWeights } from "./packing.js";
import type { SpiderVariant } from "./sight.js";
import oneSuit from "./weights/spider-1.js";
import twoSuits from "./weights/spider-2.js";
import fourSuits from "./weights/spider-4.js";

/** The surer a win, the more the coach minds its moves. */
export const DISCOUNTS: Record<SpiderVariant, number> = {
  "spider-1": 0.998,
  "spider-2": 0.9995,
  "spider-4": 0.9995,
};

const PACKED: Record<SpiderVariant, string> = {
  "spider-1": oneSuit,
  "spider-2": twoSuits,
  "spider-4": fourSuits,
};
const unpacked: Partial<Record<SpiderVariant, Training>> = {};

export function trainingFor(variant: SpiderVariant): Training {
  unpacked[variant] ??= { weights: unpackWeights(PACKED[variant]), discount: DISCOUNTS[variant] };
  return unpacked[variant];
}
