import { availableParallelism } from "node:os";
import { Argument, InvalidArgumentError, Option } from "commander";
import { isDate } from "../engine/calendar.js";
import { parseSeed, parseVariant, RULES, VARIANTS } from "../engine/index.js";
import { MAX_FILE_MB } from "./text-file.js";

/** Lets Commander name the argument that a reader refuses. */
export function parsedBy<T>(read: (text: string) => T): (text: string) => T {
  return (text) => {
    try {
      return read(text);
    } catch (error) {
      throw new InvalidArgumentError((error as Error).message);
    }
  };
}

export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number of ${least} or more.`);
  };
}

export function calendarDate(text: string): string {
  if (isDate(text)) return text;
  throw new InvalidArgumentError("Expected a date of the calendar, such as 2030-12-31.");
}

export const variantArgument = (): Argument =>
  new Argument("<variant>", VARIANTS.join(", ")).argParser(parsedBy(parseVariant));

export const seedOption = (): Option =>
  new Option("--seed <n>", "the deal's seed, 0 to 4294967295").argParser(parsedBy(parseSeed));

export const layoutOption = (): Option =>
  new Option(
    "--layout <file>",
    "a layout as JSON, or a plain board of columns and cells, in place of a seed",
  ).conflicts("seed");

export const jobsOption = (): Option =>
  new Option("--jobs <n>", "how many deals to solve at once")
    .argParser(wholeNumber(1))
    .default(availableParallelism(), "one for each core");

/** For the help of the commands that take a seed. */
export const SEED_HELP = `
A seed is not another program's game number, except that in ${VARIANTS.filter((variant) => RULES[variant].classicDeals)} it is the classic one.
To play any other deal, write its cards in a file for the --layout of solve or verify.`;

export const FILE_HELP: string = `A file, or standard input, may hold up to ${MAX_FILE_MB} MB.`;

/** The last part of a command's help. */
export const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  daily-solitaire ${line}`).join("\n")}`;
