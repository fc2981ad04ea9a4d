import { splitMix32 } from "../../engine/index.js";

/**
 * What each flaw of a position costs; the search keeps the cheapest positions. A joint is a place where
 * a run lies on a card that it does not continue, so it takes at least one move to mend.
 */
export interface Weights {
  /** Each move made so far. */
  move: number;
  /** A run on a face-down card. */
  onHidden: number;
  /** Extra for a column's lowest face-down card, halving for each one above. */
  lastHidden: number;
  /** A run on the right rank of another suit. */
  onOtherSuit: number;
  /** A run on a card that is too high. */
  onHigher: number;
  /** A run on a card that is too low. */
  onLower: number;
  /** Extra for each rank of a misplaced run's highest card. */
  perRank: number;
  /** Extra for a King that is not at the foot of its column. */
  looseKing: number;
  /** Extra for a column's lowest joint, halving for each one above: short columns can be emptied. */
  lowJoint: number;
  /** Extra for each rank by which a misplaced run covers a high card. */
  coveredRank: number;
  /** A run at the foot of a column, unless it starts with a King. */
  foot: number;
  /** A King's run at the foot of a column. */
  kingFoot: number;
  /** Off for the first empty column, and for each further one. */
  firstEmpty: number;
  moreEmpty: number;
  /** Off for a run of 13 cards, and less by the square for shorter ones. */
  longRun: number;
  /** Off for a top card that the next stock card continues, or fits in another suit. */
  awaitsOwnSuit: number;
  awaitsOtherSuit: number;
  /** The expected price of filling an empty column before a deal. */
  fill: number;
  /** For a position whose face-down pattern already has its share of the beam. */
  crowded: number;
  /** For a position that makes no new column, within a stage and as the start of the next. */
  stale: number;
  staleExit: number;
}

/** Each weight before the first deal, before the last one, and after it. Stages between are blended. */
export type Profile = Record<keyof Weights, readonly [early: number, late: number, end: number]>;

const DEALS = 5;

/** The weights of each stage, by the number of deals left. */
export function stageWeights(profile: Profile): Weights[] {
  return Array.from({ length: DEALS + 1 }, (_, dealsLeft) =>
    mapProfile(profile, ([early, late, end]) =>
      Math.round(dealsLeft === 0 ? end : late + ((early - late) * (dealsLeft - 1)) / (DEALS - 1)),
    ),
  );
}

/** A profile with every weight shifted by up to `spread`, so that another pass takes another road. */
export function jittered(profile: Profile, spread: number, seed: number): Profile {
  const draw = splitMix32(seed);
  return mapProfile(profile, ([early, late, end]) => {
    const shift = spread * (draw() / 2 ** 31 - 1);
    return [early + shift, late + shift, end + shift];
  });
}

/** A profile in which every move costs `haste` more. */
export function hurried(profile: Profile, haste: number): Profile {
  return mapProfile(profile, ([early, late, end], name) =>
    name === "move" || name === "fill" ? [early + haste, late + haste, end + haste] : [early, late, end],
  );
}

export function mapProfile<T>(
  profile: Profile,
  map: (values: Profile[keyof Weights], name: keyof Weights) => T,
): Record<keyof Weights, T> {
  const names = Object.keys(profile) as (keyof Weights)[];
  return Object.fromEntries(names.map((name) => [name, map(profile[name], name)])) as Record<
    keyof Weights,
    T
  >;
}
