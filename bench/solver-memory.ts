import { execFileSync } from "node:child_process";
import { buildSync } from "esbuild";
import type { Variant } from "../engine/index.js";
import { HINT_STEPS, type SolveOptions } from "../solver/index.js";
import { printTable, rounded } from "./report.js";

const LARGE_STEPS = 10 * HINT_STEPS;

/** A position that the solver can neither win nor exhaust, so that it uses all of any budget. */
export const UNDECIDED = { seed: 1, log: "d d d d" };

/** The peak resident size of a fresh Node process, Node's own included, that runs one search. */
export function peakMegabytes(variant: Variant, seed: number, log: string, options: SolveOptions): number {
  const contents = `
    import { Game, playLog } from "./engine/index.js";
    import { solve } from "./solver/index.js";
    const game = Game.fromSeed("${variant}", ${seed});
    playLog(game, ${JSON.stringify(log)});
    const { steps } = solve(game, ${JSON.stringify(options)});
    if (steps < ${options.short ? 0 : options.steps}) throw new Error("The search ended before it had used its budget.");
    console.log(process.resourceUsage().maxRSS);`;
  const [bundle] = buildSync({
    stdin: { contents, resolveDir: "." },
    bundle: true,
    write: false,
  }).outputFiles;
  // On Linux a process inherits its parent's peak, so a small one in between keeps this one's out of it.
  const relay = 'child_process.execFileSync(process.execPath, { stdio: "inherit" })';
  const kilobytes = execFileSync(process.execPath, ["-e", relay], { input: bundle.text, encoding: "utf8" });
  return rounded(Number(kilobytes) / 1024, 0);
}

export function reportMemory(): void {
  const row = (steps: number): Record<string, number> => ({
    steps,
    "undecided position": peakMegabytes("spider-4", UNDECIDED.seed, UNDECIDED.log, { steps }),
    "short line": peakMegabytes("spider-4", UNDECIDED.seed, "", { steps, short: true }),
  });
  printTable("Peak memory in MB (targets: 100 for a hint, 1,000 for any budget)", {
    hint: row(HINT_STEPS),
    large: row(LARGE_STEPS),
  });
}
