#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { examples } from "./arguments.js";
import { dealCommand } from "./commands/deal.js";
import { libraryCommand } from "./commands/library.js";
import { reviewCommand } from "./commands/review.js";
import { serveCommand } from "./commands/serve.js";
import { solveCommand } from "./commands/solve.js";
import { verifyCommand } from "./commands/verify.js";

/** Kept apart from 1, which `verify` and `library check` give as an answer. */
const EXIT_BAD_INPUT = 2;

const program = new Command("daily-solitaire")
  .description("Deals, verifies, solves and serves games of solitaire.")
  .addCommand(serveCommand())
  .addCommand(dealCommand())
  .addCommand(verifyCommand())
  .addCommand(reviewCommand())
  .addCommand(solveCommand())
  .addCommand(libraryCommand())
  .addHelpText(
    "after",
    examples(
      "serve",
      "solve spider-4 --seed 1 > game.log",
      "verify spider-4 --seed 1 game.log",
      "help solve",
    ),
  );

function throwInsteadOfExiting(command: Command): void {
  command.exitOverride().commands.forEach(throwInsteadOfExiting);
}

// A reader such as `head` may leave early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  throwInsteadOfExiting(program);
  await program.parseAsync();
} catch (error) {
  const isPrinted = error instanceof CommanderError;
  if (!isPrinted) console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exitCode = isPrinted && error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
}
