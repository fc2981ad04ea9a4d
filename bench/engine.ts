import { formatLog, Game, replay, VARIANTS } from "../engine/index.js";
import { solve } from "../solver/index.js";
import { median, printTable, rounded } from "./report.js";

const LOGS = 50;
const ROUNDS = 21;
const PASSES_A_ROUND = 20;

/** Times `replay` from the text of real wins to their verdicts, so reading and shuffling are included. */
export async function run(): Promise<void> {
  const rows = VARIANTS.map((variant) => {
    const wins = [];
    for (let seed = 1; wins.length < LOGS; seed++) {
      const { moves } = solve(Game.fromSeed(variant, seed));
      if (moves) wins.push({ variant, seed, moves: formatLog(moves) });
    }
    const rates = [];
    for (let round = 0; round < ROUNDS; round++) {
      const startedAt = performance.now();
      let moves = 0;
      for (let pass = 0; pass < PASSES_A_ROUND; pass++)
        for (const win of wins) moves += replay(win).moveCount;
      rates.push(moves / (performance.now() - startedAt) / 1000);
    }
    return [variant, { "million moves a second": rounded(median(rates)) }];
  });
  printTable("Warm replay (target: 5 million moves a second)", Object.fromEntries(rows));
}
