import { KING, rankOf } from "../../engine/index.js";
import { type Profile, stageWeights, type Weights } from "./weights.js";

export const FACES = 64;
const MAX_DEPTH = 128;

/** The weights as look-up tables of whole numbers. */
export class Costs {
  /** By the lower card's face times {@link FACES}, plus the face of the run's highest card. Face 0 is the felt. */
  readonly joint = new Int16Array(FACES * FACES);
  readonly hiddenJoint = new Int16Array(MAX_DEPTH);
  readonly byDepth = new Int16Array(MAX_DEPTH);
  readonly byLength = new Int16Array(KING + 1);
  readonly byEmpties = new Int16Array(13);

  constructor(readonly weights: Weights) {
    for (let under = 0; under < FACES; under++) {
      for (let head = 1; head < FACES; head++)
        this.joint[under * FACES + head] = jointCost(weights, under, head);
    }
    for (let depth = 1; depth < MAX_DEPTH; depth++) {
      this.hiddenJoint[depth] = weights.onHidden + (weights.lastHidden >> Math.min(depth - 1, 31));
      this.byDepth[depth] = weights.lowJoint >> Math.min(depth - 1, 31);
    }
    for (let length = 1; length <= KING; length++) {
      this.byLength[length] = -Math.round((weights.longRun * length * (length - 1)) / (KING * (KING - 1)));
    }
    for (let empties = 1; empties < this.byEmpties.length; empties++) {
      this.byEmpties[empties] = -weights.firstEmpty - (empties - 1) * weights.moreEmpty;
    }
  }
}

function jointCost(weights: Weights, under: number, head: number): number {
  const rank = rankOf(head);
  if (under === 0) return rank === KING ? weights.kingFoot : weights.foot;
  if (rankOf(under) === rank + 1) return weights.onOtherSuit;
  const base = rankOf(under) > rank ? weights.onHigher : weights.onLower;
  const slope = (weights.perRank * (rank - 7) + weights.coveredRank * (rankOf(under) - 7)) / 6;
  return Math.round(base + slope + (rank === KING ? weights.looseKing : 0));
}

/** The costs of each stage, by the number of deals left. */
export const stageCosts = (profile: Profile): Costs[] =>
  stageWeights(profile).map((weights) => new Costs(weights));
