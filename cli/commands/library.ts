import { Command, InvalidArgumentError } from "commander";
import { type LibraryDeal, parOf } from "../../db/library.js";
import { daysBetween, utcDate } from "../../engine/calendar.js";
import { parseVariant, VARIANTS, type Variant } from "../../engine/index.js";
import { mean } from "../../solver/mean.js";
import { calendarDate, examples, jobsOption, parsedBy, wholeNumber } from "../arguments.js";
import { extendLibrary } from "../library/build.js";
import { checkLibrary } from "../library/check.js";
import { holdsLibrary, readDeals, readLibrary } from "../library/files.js";
import { lastNumberOf } from "../library/seeds.js";
import { FIRST_WIN_STEPS } from "../library/try-seed.js";
import { lacksTarget } from "../library/vacancies.js";
import { SHIPPED_LIBRARY } from "../paths.js";

interface Options {
  variant?: Variant;
  numbers?: number;
  from?: string;
  until?: string;
  firstSteps: number;
  steps: number;
  jobs: number;
}

const PAR_STEPS = 500_000;
/** Of numbers, and of dates, in a variant. A library is read and written whole, and this many take days to solve. */
const MAX_DEALS = 100_000;

function dealCount(text: string): number {
  const count = wholeNumber(0)(text);
  if (count > MAX_DEALS)
    throw new InvalidArgumentError(`A variant can have at most ${MAX_DEALS} numbered deals.`);
  return count;
}

export function libraryCommand(): Command {
  const library = new Command("library").description("Build, extend and check a library of proven deals.");
  library
    .command("build")
    .alias("extend")
    .description(
      "Add the numbers, dates and targets that a library lacks. Run it again to resume; nothing that is there changes.",
    )
    .argument("<folder>", "where the library is, or will be")
    .option("--numbers <n>", `have numbered deals from 1 to this, at most ${MAX_DEALS}`, dealCount)
    .option("--from <date>", "the first daily (default: the library's first, or else today)", calendarDate)
    .option("--until <date>", "the last daily", calendarDate)
    .option("--variant <variant>", "only this variant", parsedBy(parseVariant))
    .option("--first-steps <n>", "the budget for winning a seed at all", wholeNumber(1), FIRST_WIN_STEPS)
    .option("--steps <n>", "the budget for shortening each win to its par", wholeNumber(1), PAR_STEPS)
    .addOption(jobsOption())
    .addHelpText(
      "after",
      examples(
        "library build my-library --from 2027-01-01 --until 2027-12-31",
        "library build db/library --numbers 2000 --until 2030-12-31",
        "library build my-library",
      ),
    )
    .action(build);
  library
    .command("check")
    .description("Replay every proof and check the schedule. Exits with 1 if anything is wrong.")
    .argument("[folder]", "the library (default: the shipped one)")
    .addHelpText("after", examples("library check", "library check my-library"))
    .action(check);
  return library;
}

async function build(folder: string, { variant, numbers, from, until, ...effort }: Options): Promise<void> {
  if (until === undefined && (from !== undefined || (numbers === undefined && !holdsLibrary(folder)))) {
    throw new Error("Say what to build: --numbers for numbered deals, --until (and --from) for dailies.");
  }
  for (const each of variant ? [variant] : VARIANTS) {
    const first = from ?? datesOf(readDeals(folder, each))[0] ?? utcDate(Date.now());
    if (until !== undefined && until < first)
      throw new Error(`--until ${until} is before the first daily, ${first}.`);
    if (until !== undefined && daysBetween(first, until) >= MAX_DEALS)
      throw new Error(
        `From ${first} to ${until} is more than the ${MAX_DEALS} dailies that a variant can have.`,
      );
    const dates = until === undefined ? null : { first, last: until };
    const last = Math.min(numbers ?? 0, lastNumberOf(each));
    if (last < (numbers ?? 0)) {
      const limit = `The numbers of ${each} end at ${last}, since game ${last + 1} cannot be won.`;
      if (variant) throw new Error(limit);
      console.error(limit);
    }
    await extendLibrary(folder, each, { numbers: last, dates, ...effort });
    console.log(summarise(each, readDeals(folder, each)));
  }
}

function check(folder: string = SHIPPED_LIBRARY): void {
  const library = readLibrary(folder);
  for (const variant of VARIANTS) console.log(summarise(variant, library[variant]));
  const faults = checkLibrary(library);
  for (const fault of faults) console.error(fault);
  if (faults.length > 0) process.exitCode = 1;
  else console.log("Every proof holds.");
}

const datesOf = (deals: readonly LibraryDeal[]): string[] => deals.flatMap((deal) => deal.date ?? []).sort();

function summarise(variant: Variant, deals: readonly LibraryDeal[]): string {
  const dates = datesOf(deals);
  const pars = deals.flatMap((deal) => parOf(deal) ?? []);
  const targets = deals.flatMap((deal) => deal.target ?? []);
  const lacking = deals.filter(lacksTarget).length;
  const facts = [
    `${deals.filter((deal) => deal.number !== null).length} numbered`,
    dates.length > 0 ? `dailies ${dates[0]} to ${dates.at(-1)}` : "no dailies",
    `won ${pars.length} of ${deals.length} tried`,
  ];
  if (pars.length > 0) facts.push(`mean par ${mean(pars).toFixed(1)}`);
  if (targets.length > 0) facts.push(`mean target ${mean(targets).toFixed(1)}`);
  if (lacking > 0) facts.push(`${lacking} without a target ("library build" adds them)`);
  return `${variant}: ${facts.join(", ")}`;
}
