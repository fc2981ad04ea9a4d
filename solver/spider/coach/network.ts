import { Counts, INPUTS } from "./inputs.js";

/** Unit 0 passes its sum on as it is; the others cut it off at 0. */
export const UNITS = 24;
/** One for each number of deals left, before a turned card and before a deal. */
export const HEADS = 12;
/** A row of weights for each input, then a row for each head. */
export const WEIGHTS = (INPUTS + HEADS) * UNITS;

export const headOf = (dealsLeft: number, isDealing: boolean): number => dealsLeft * 2 + (isDealing ? 1 : 0);

const logistic = (logit: number): number => 1 / (1 + Math.exp(-logit));

/**
 * Adds rows of weights to the sums. `terms` holds pairs of an input and its count, up to `end`.
 * Keeping eight sums in variables makes this, the coach's hottest loop, much quicker.
 */
export function addRows(sums: Float64Array, weights: Float64Array, terms: Int16Array, end: number): void {
  for (let unit = 0; unit < UNITS; unit += 8) {
    let a = 0,
      b = 0,
      c = 0,
      d = 0,
      e = 0,
      f = 0,
      g = 0,
      h = 0;
    for (let i = 0; i < end; i += 2) {
      const at = terms[i] * UNITS + unit;
      const count = terms[i + 1];
      a += count * weights[at];
      b += count * weights[at + 1];
      c += count * weights[at + 2];
      d += count * weights[at + 3];
      e += count * weights[at + 4];
      f += count * weights[at + 5];
      g += count * weights[at + 6];
      h += count * weights[at + 7];
    }
    sums[unit] += a;
    sums[unit + 1] += b;
    sums[unit + 2] += c;
    sums[unit + 3] += d;
    sums[unit + 4] += e;
    sums[unit + 5] += f;
    sums[unit + 6] += g;
    sums[unit + 7] += h;
  }
}

export function output(sums: Float64Array, weights: Float64Array, head: number): number {
  const row = (INPUTS + head) * UNITS;
  let logit = sums[0] * weights[row];
  for (let unit = 1; unit < UNITS; unit++)
    logit += 0.5 * (sums[unit] + Math.abs(sums[unit])) * weights[row + unit];
  return logistic(logit);
}

/**
 * A network with one hidden layer, which gives a position's outlook. The positions of one search differ little,
 * so it keeps its sums and applies only the inputs that have changed.
 */
export class Network {
  /** To be filled before each {@link Network.evaluate}. */
  counts = new Counts();
  private previous = new Counts();
  private readonly changes = new Int16Array(INPUTS * 2);
  private readonly sums = new Float64Array(UNITS);

  constructor(private readonly weights: Float64Array) {}

  /** Starts afresh, so that rounding carries nothing over from an earlier search. */
  reset(): void {
    this.previous.clear();
    this.sums.fill(0);
  }

  evaluate(head: number): number {
    const { counts, previous, sums, weights, changes } = this;
    let end = 0;
    for (let i = 0; i < counts.size; i++) {
      const input = counts.used[i];
      changes[end] = input;
      changes[end + 1] = counts.of[input] - previous.of[input];
      if (changes[end + 1] !== 0) end += 2;
    }
    for (let i = 0; i < previous.size; i++) {
      const input = previous.used[i];
      if (counts.of[input] !== 0) continue;
      changes[end++] = input;
      changes[end++] = -previous.of[input];
    }
    addRows(sums, weights, changes, end);
    this.previous = counts;
    this.counts = previous;
    return output(sums, weights, head);
  }
}
