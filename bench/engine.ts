import { readLibrary } from "../cli/library/files.js";
import { SHIPPED_LIBRARY } from "../cli/paths.js";
import { replay, VARIANTS } from "../engine/index.js";
import { median, printTable, rounded } from "./report.js";

type Submission = Parameters<typeof replay>[0];

const LOGS = 50;
const ROUNDS = 201;
const PASSES_A_ROUND = 10;

/** Times `replay` from the text of real wins to their verdicts, so reading and shuffling are included. */
export async function run(): Promise<void> {
  const library = readLibrary(SHIPPED_LIBRARY);
  const wins = VARIANTS.map((variant): Submission[] => {
    const submissions = library[variant]
      .slice(0, LOGS)
      .map(({ seed, solution }) => ({ variant, seed, moves: solution }));
    // As they would arrive in a request.
    return JSON.parse(JSON.stringify(submissions));
  });
  // The variants take turns, so that a busy moment costs all alike.
  const rounds = Array.from({ length: ROUNDS }, () => wins.map(millionsASecond));
  const rows = VARIANTS.map((variant, index) => {
    const rates = rounds.map((round) => round[index]);
    return [variant, { median: rounded(median(rates)), best: rounded(Math.max(...rates)) }];
  });
  printTable("Warm replay, in million moves a second", Object.fromEntries(rows));
}

function millionsASecond(wins: Submission[]): number {
  const startedAt = performance.now();
  let moves = 0;
  for (let pass = 0; pass < PASSES_A_ROUND; pass++) for (const win of wins) moves += replay(win).moveCount;
  return moves / (performance.now() - startedAt) / 1000;
}
