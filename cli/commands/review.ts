import { Command } from "commander";
import { formatCard, formatLog, type Game, playLog, startGame, type Variant } from "../../engine/index.js";
import { type Review, review } from "../../solver/index.js";
import {
  examples,
  layoutOption,
  readStart,
  type StartOptions,
  seedOption,
  variantArgument,
} from "../arguments.js";
import { describeReview } from "../review-text.js";
import { readText } from "../text-file.js";

export const reviewCommand = (): Command =>
  new Command("review")
    .description("Go through a move log: wasted moves, missed chances, and where the game was lost.")
    .addArgument(variantArgument())
    .argument("<logfile>", "the log; - is standard input")
    .addOption(seedOption())
    .addOption(layoutOption())
    .option("--json", "print the review as JSON")
    .addHelpText("after", examples("review spider-2 --seed 1 game.log", "review paeckchen --seed 1 --json -"))
    .action(printReview);

async function printReview(
  variant: Variant,
  logfile: string,
  options: StartOptions & { json?: boolean },
): Promise<void> {
  if (logfile === "-" && options.layout === "-") {
    throw new Error("Only one of the layout and the log can come from standard input.");
  }
  const start = startGame(await readStart(variant, options));
  const game = start.copy();
  const { illegal } = playLog(game, await readText(logfile));
  if (illegal) throw new Error(`Move ${illegal.position}, ${illegal.move}, is illegal: ${illegal.message}`);
  const reviewed = review(start, game.moves);
  console.log(options.json ? asJson(game, reviewed) : describeReview(game, reviewed));
}

/** Moves, cards and columns are written as in a log. */
function asJson({ result }: Game, { moves, moments }: Review): string {
  return JSON.stringify({ result, moveCount: moves.length, moments }, (key, value) => {
    if (key === "moves" || key === "shorter") return formatLog(value);
    if (key === "card" || key === "onto") return formatCard(value);
    return key === "column" || key === "cell" ? value + 1 : value;
  });
}
