import { BIAS, BREAKS, FACE_DOWN, INPUTS, JOINTS } from "../../solver/spider/coach/inputs.js";
import { addRows, HEADS, output, UNITS, WEIGHTS } from "../../solver/spider/coach/network.js";
import type { Example, PlayedGame } from "./self-play.js";

/** Small random weights, and the one piece of knowledge that face-down cards, joints and breaks are bad. */
export function firstWeights(random: () => number): Float64Array {
  const weights = Float64Array.from({ length: WEIGHTS }, () => (random() / 2 ** 32 - 0.5) * 0.04);
  for (let input = 0; input < INPUTS; input++) weights[input * UNITS] = 0;
  weights[FACE_DOWN * UNITS] = -0.1;
  weights[JOINTS * UNITS] = -0.08;
  weights[BREAKS * UNITS] = -0.16;
  weights[BIAS * UNITS] = 4;
  for (let row = INPUTS * UNITS; row < (INPUTS + HEADS) * UNITS; row += UNITS) {
    for (let unit = 0; unit < UNITS; unit++) weights[row + unit] = unit === 0 ? 1 : (-1) ** unit * 0.25;
  }
  return weights;
}

const MOMENTUM = 0.8;
const SCALE_MEMORY = 0.99;
const MEAN_MEMORY = 0.95;
/** Added to a gradient's usual size, so that an input which is rarely seen moves its weights less. */
const DAMPING = 0.5;
const DECAY = 0.02;
const HEAD_RATE = 0.3;
/** How far an outlook is moved towards the later course of the game, rather than the very next outlook. */
const LAMBDA = 0.5;

/** The luck of the same next cards cancels out between like plans, best of all between two turned cards. */
function rivalWeight(chosen: Example, rival: Example): number {
  if (chosen.head !== rival.head) return 1;
  return chosen.head % 2 === 0 ? 4 : 2;
}

/** Temporal-difference learning, TD(λ), by Adam on the cross-entropy. */
export class Learner {
  steps = 0;
  private readonly rivalSums = new Float64Array(UNITS);
  private readonly chosenSums = new Float64Array(UNITS);
  private readonly gradient = new Float64Array(WEIGHTS);
  private readonly momentum = new Float64Array(WEIGHTS);
  private readonly meanSquares = new Float64Array(WEIGHTS);
  private readonly inputTotals = new Float64Array(INPUTS);
  private readonly inputMeans = new Float64Array(INPUTS);

  constructor(readonly weights: Float64Array) {}

  /**
   * Goes through a game from its end, moving each outlook towards a blend of those that followed. It also moves the
   * gap to a rival plan towards the gap that the next cards showed: choosing needs small differences to be right.
   */
  study({ decisions, result }: PlayedGame): void {
    const { chosenSums, rivalSums } = this;
    let aim = result;
    let next = result;
    for (let i = decisions.length - 1; i >= 0; i--) {
      const { chosen, rival } = decisions[i];
      const outlook = this.outlookOf(chosen, chosenSums);
      let gapError = 0;
      if (rival) {
        const { example, sequel } = rival;
        const rivalNext =
          typeof sequel === "number" ? sequel : this.outlookOf(sequel, rivalSums) * sequel.discount;
        const gap = this.outlookOf(example, rivalSums) - outlook;
        gapError = (rivalNext - next - gap) * rivalWeight(chosen, example);
        this.addGradient(example, rivalSums, gapError);
      }
      this.addGradient(chosen, chosenSums, aim - outlook - gapError);
      next = outlook * chosen.discount;
      aim = (LAMBDA * aim + (1 - LAMBDA) * outlook) * chosen.discount;
    }
  }

  /** Applies what has been studied since the last step. */
  step(rate: number): void {
    const { weights, inputMeans } = this;
    this.steps++;
    this.centreGradient();
    for (let input = 0; input < INPUTS; input++) {
      for (let unit = 0, at = input * UNITS; unit < UNITS; unit++, at++) {
        const change = rate * (this.direction(at) - (input === BIAS ? 0 : DECAY * weights[at]));
        weights[at] += change;
        weights[BIAS * UNITS + unit] -= change * inputMeans[input];
      }
    }
    // Each head takes unit 0 as it is.
    for (let at = INPUTS * UNITS; at < WEIGHTS; at++) {
      if (at % UNITS !== 0) weights[at] += rate * HEAD_RATE * this.direction(at);
    }
    this.gradient.fill(0);
  }

  private direction(at: number): number {
    const { gradient, momentum, meanSquares } = this;
    momentum[at] += (1 - MOMENTUM) * (gradient[at] - momentum[at]);
    meanSquares[at] +=
      Math.max(1 - SCALE_MEMORY, 1 / this.steps) * (gradient[at] * gradient[at] - meanSquares[at]);
    return momentum[at] / (Math.sqrt(meanSquares[at]) + DAMPING);
  }

  /** Learning is much quicker if each input counts by how far it is from its mean. The bias makes up for it. */
  private centreGradient(): void {
    const { gradient, inputTotals, inputMeans } = this;
    const memory = Math.min(MEAN_MEMORY, 1 - 1 / this.steps);
    for (let input = 0; input < INPUTS; input++) {
      if (input === BIAS) continue;
      inputMeans[input] += (1 - memory) * (inputTotals[input] / inputTotals[BIAS] - inputMeans[input]);
      for (let unit = 0; unit < UNITS; unit++) {
        gradient[input * UNITS + unit] -= inputMeans[input] * gradient[BIAS * UNITS + unit];
      }
    }
    inputTotals.fill(0);
  }

  private outlookOf({ terms, head }: Example, sums: Float64Array): number {
    addRows(sums.fill(0), this.weights, terms, terms.length);
    return output(sums, this.weights, head);
  }

  private addGradient({ terms, head }: Example, sums: Float64Array, error: number): void {
    const { weights, gradient } = this;
    const headRow = (INPUTS + head) * UNITS;
    for (let i = 0; i < terms.length; i += 2) this.inputTotals[terms[i]] += terms[i + 1];
    for (let unit = 0; unit < UNITS; unit++) {
      if (unit > 0 && sums[unit] <= 0) continue;
      gradient[headRow + unit] += error * sums[unit];
      const slope = error * weights[headRow + unit];
      for (let i = 0; i < terms.length; i += 2) gradient[terms[i] * UNITS + unit] += slope * terms[i + 1];
    }
  }
}
