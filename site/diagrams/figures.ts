import { Game, playLog, type Variant } from "../../engine/index.js";

/** A moment of a real game, and what to show of it. */
export interface Scene {
  variant: Variant;
  seed: number;
  /** The moves that lead here. */
  log: string;
  /** The piles to draw, numbered from 1; all of them if left out. */
  piles?: number[];
  /** Whether to draw the stock and the foundations. */
  topRow?: boolean;
  /** Moves to draw as arrows. The engine decides which of them are crossed out. */
  arrows?: string[];
  /** Cards to highlight, such as `2S`. */
  marked?: string[];
}

const TWO_SUITS =
  "2-4 3-2 6-3 6-10 6-8 6-2 3-6 10-3 8-10 8-6 8-10 5-8 3-5 5-7 5-4 4-6 6-4 5-9 1-8 2-1 10-2 3-6 9-3 d 4-5 4-1 4-9 5-7 5-6 3-5 3-4 5-4";
const ONE_SUIT =
  "6-10 3-5 6-3 6-3 6-1 6-7 3-7 8-3 8-3 8-3 5-8 4-7 5-4 5-2 5-9 3-4 2-4 1-2 2-1 5-6 7-2 8-5 d 4-5 4-5";
const PACKETS = "2-f 3-10 4-f 4-11 4-1 6-3 8-9 8-2 8-11 11-7 12-f 8-f r";

function scenesOf(variant: Variant, seed: number, line: string) {
  return (moveCount: number, shown: Partial<Scene>): Scene => {
    return { variant, seed, log: line.split(" ").slice(0, moveCount).join(" "), ...shown };
  };
}

const twoSuits = scenesOf("spider-2", 1, TWO_SUITS);
const oneSuit = scenesOf("spider-1", 1, ONE_SUIT);
const packets = scenesOf("paeckchen", 2, PACKETS);

/** The guides' figures. One with several scenes tells them in order. */
export const FIGURES = {
  spiderOpening: [twoSuits(0, { topRow: true })],
  sameSuit: [twoSuits(2, { piles: [3, 6, 10], arrows: ["6-3", "6-10"] })],
  mixedPair: [twoSuits(6, { piles: [3, 6, 10], arrows: ["3-6", "10-6"] })],
  sorting: [
    twoSuits(29, { piles: [3, 4, 5], arrows: ["3-5"] }),
    twoSuits(30, { piles: [3, 4, 5], arrows: ["3-4"] }),
    twoSuits(31, { piles: [3, 4, 5], arrows: ["5-4"] }),
    twoSuits(32, { piles: [3, 4, 5] }),
  ],
  stockRefuses: [twoSuits(17, { topRow: true, arrows: ["d"] })],
  finishedRun: [
    oneSuit(24, { piles: [3, 4, 5], topRow: true, arrows: ["4-5"] }),
    oneSuit(25, { piles: [3, 4, 5], topRow: true }),
  ],
  packetsOpening: [packets(0, { topRow: true })],
  groupMove: [packets(9, { piles: [7, 11], arrows: ["11-7"], marked: ["8H", "7H", "6H"] })],
  redeal: [packets(12, { marked: ["QH", "TC", "9D"] }), packets(13, { marked: ["QH", "TC", "9D"] })],
  nextCards: [packets(0, { topRow: true, marked: ["2S", "2H", "2D", "2C"] })],
  wastedMove: [packets(10, { piles: [8, 12], topRow: true, arrows: ["12-f", "12-8"] })],
} satisfies Record<string, Scene[]>;

export type FigureName = keyof typeof FIGURES;

export function gameOf({ variant, seed, log }: Scene): Game {
  const game = Game.fromSeed(variant, seed);
  const { illegal } = playLog(game, log);
  if (illegal) throw new Error(`A figure's move ${illegal.position} is illegal: ${illegal.message}`);
  return game;
}
