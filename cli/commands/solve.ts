import { Command, InvalidArgumentError, Option } from "commander";
import { parseSeed, type Start, type Variant } from "../../engine/index.js";
import type { SolveOptions } from "../../solver/index.js";
import {
  examples,
  FILE_HELP,
  jobsOption,
  layoutOption,
  parsedBy,
  SEED_HELP,
  seedOption,
  variantArgument,
  wholeNumber,
} from "../arguments.js";
import type { Solved } from "../jobs.js";
import { inParallel } from "../pool.js";
import { startProgress } from "../progress.js";
import { readStart, type StartOptions } from "../start.js";

interface SeedRange {
  first: number;
  last: number;
}

interface Options extends StartOptions, SolveOptions {
  seeds?: SeedRange;
  jobs: number;
  fair?: boolean;
  json?: boolean;
}

const DEFAULT_SECONDS = { firstWin: 30, short: 1 };

export const solveCommand = (): Command =>
  new Command("solve")
    .description("Look for winning lines. A deal ends as won, unwinnable or gave-up.")
    .addArgument(variantArgument())
    .addOption(
      new Option("--seeds <a-b>", "a range of seeds")
        .argParser(parsedBy(seedRange))
        .conflicts(["seed", "layout"]),
    )
    .addOption(seedOption())
    .addOption(layoutOption())
    .option(
      "--seconds <s>",
      `time for each deal (default: ${DEFAULT_SECONDS.firstWin}, or ${DEFAULT_SECONDS.short} with --short)`,
      duration,
    )
    .option(
      "--steps <n>",
      "positions for each deal; without --seconds, every run answers alike",
      wholeNumber(1),
    )
    .option("--short", "spend the whole budget on a shorter line")
    .addOption(
      new Option(
        "--fair",
        "play one game, seeing no hidden card and with no undo; it ends as won or lost",
      ).conflicts(["seconds", "steps", "short"]),
    )
    .addOption(jobsOption())
    .option("--json", "print a line of JSON for each deal")
    .addHelpText("after", `${SEED_HELP}\n${FILE_HELP}`)
    .addHelpText(
      "after",
      examples(
        "solve spider-4 --seed 1",
        "solve spider-2 --seeds 1-50 --short --seconds 1 --json",
        "solve spider-4 --layout layout.json",
        "solve spider-1 --seeds 1-20 --fair --json",
      ),
    )
    .action(solve);

async function solve(variant: Variant, options: Options): Promise<void> {
  const { seeds, steps, short, fair } = options;
  if (!seeds && options.seed === undefined && options.layout === undefined) {
    throw new Error("Name the deals, with --seeds, --seed or --layout.");
  }
  const seconds = options.seconds ?? (steps ? undefined : DEFAULT_SECONDS[short ? "short" : "firstWin"]);
  const starts = seeds ? startsOf(variant, seeds) : [await readStart(variant, options)];
  const jobs = (function* () {
    for (const start of starts) yield { start, options: { steps, seconds, short }, fair };
  })();

  // On a terminal the results themselves show the progress.
  const wantsBar = seeds && process.stderr.isTTY && !process.stdout.isTTY;
  const progress = wantsBar ? startProgress(variant, seeds.last - seeds.first + 1) : null;
  try {
    for await (const solved of inParallel("solveDeal", jobs, options.jobs)) {
      console.log(options.json ? JSON.stringify(solved) : describe(solved));
      progress?.increment();
    }
  } finally {
    progress?.stop();
  }
}

function* startsOf(variant: Variant, { first, last }: SeedRange): Generator<Start> {
  for (let seed = first; seed <= last; seed++) yield { variant, seed };
}

/** The heading is a comment, so that one deal's output is a log for `verify`. */
function describe({ seed, status, moves, ms }: Solved): string {
  const heading = `# ${seed === null ? "layout" : `seed ${seed}`}: ${status}`;
  return moves
    ? `${heading} ${status === "won" ? "in" : "after"} ${moves.split(" ").length} moves (${ms} ms)\n${moves}`
    : `${heading} (${ms} ms)`;
}

function seedRange(text: string): SeedRange {
  const match = /^(\d+)(?:[-–](\d+))?$/.exec(text.trim());
  if (!match) throw new Error("Expected a range of seeds, such as 1-100.");
  const [first, last] = [parseSeed(match[1]), parseSeed(match[2] ?? match[1])];
  if (first > last) throw new Error("The lower seed comes first.");
  return { first, last };
}

function duration(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("Expected a number of seconds above 0, such as 0.5.");
}
