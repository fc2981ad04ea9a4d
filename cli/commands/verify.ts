import { Command } from "commander";
import { replay, type Variant, type Verdict } from "../../engine/index.js";
import { examples, FILE_HELP, layoutOption, SEED_HELP, seedOption, variantArgument } from "../arguments.js";
import { readStartAndLog, type StartOptions } from "../start.js";

export const verifyCommand = (): Command =>
  new Command("verify")
    .description("Replay a move log. Exits with 0 if it wins, 1 if it does not, and 2 if it cannot be read.")
    .addArgument(variantArgument())
    .argument("<logfile>", "the log; - is standard input")
    .addOption(seedOption())
    .addOption(layoutOption())
    .option("--json", "print the verdict as JSON")
    .addHelpText("after", `${SEED_HELP}\n${FILE_HELP}`)
    .addHelpText(
      "after",
      examples("verify spider-1 --seed 1 game.log", "verify spider-4 --layout layout.json --json -"),
    )
    .action(verify);

async function verify(
  variant: Variant,
  logfile: string,
  options: StartOptions & { json?: boolean },
): Promise<void> {
  const verdict = replay(await readStartAndLog(variant, logfile, options));
  console.log(options.json ? JSON.stringify(verdict) : describe(verdict));
  process.exitCode = verdict.result === "won" ? 0 : 1;
}

function describe({ result, moveCount, score, illegal }: Verdict): string {
  if (illegal)
    return `illegal at move ${illegal.position}, ${illegal.move}: ${illegal.message} (${illegal.reason})`;
  return `${result} after ${moveCount} ${moveCount === 1 ? "move" : "moves"}${score === null ? "" : `, score ${score}`}`;
}
