import { Command } from "commander";
import { formatCard, formatLog, type Game, playLog, startGame, type Variant } from "../../engine/index.js";
import { type Review, review } from "../../solver/index.js";
import { examples, layoutOption, seedOption, variantArgument } from "../arguments.js";
import { describeReview } from "../review-text.js";
import { readStartAndLog, type StartOptions } from "../start.js";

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
  const given = await readStartAndLog(variant, logfile, options);
  const start = startGame(given);
  const game = start.copy();
  const { illegal } = playLog(game, given.moves);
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
