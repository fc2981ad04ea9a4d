import { type LibraryDeal, parOf } from "../../db/library.js";
import { RULES, type Variant } from "../../engine/index.js";
import { inParallel } from "../pool.js";
import { startProgress } from "../progress.js";
import { readDeals, writeDeals } from "./files.js";
import { freshSeeds } from "./seeds.js";
import type { Trial } from "./try-seed.js";
import { type Goal, lacksTarget, Vacancies, vacantNumbers } from "./vacancies.js";

export interface BuildOptions extends Goal, Pick<Trial, "firstSteps" | "steps"> {
  jobs: number;
}

const SAVE_INTERVAL_MS = 2000;

/** Adds what one variant lacks. It saves as it goes, so running it again resumes. */
export async function extendLibrary(folder: string, variant: Variant, options: BuildOptions): Promise<void> {
  const deals = readDeals(folder, variant);
  const save = (): void => writeDeals(folder, variant, deals.toSorted(inFileOrder));

  const tryEach = (seeds: Iterable<number>): AsyncIterable<LibraryDeal> =>
    inParallel("trySeed", trialsOf(variant, seeds, options), options.jobs);

  const classics = RULES[variant].classicDeals ? vacantNumbers(deals, options.numbers) : [];
  await runStage(`${variant} numbers`, classics.length, save, async function* () {
    let done = 0;
    for await (const deal of tryEach(classics)) {
      if (deal.status !== "winnable") throw new Error(`Game ${deal.seed} was not won. Raise --first-steps.`);
      deals.push({ ...deal, number: deal.seed });
      yield classics.length - ++done;
    }
  });

  const vacancies = new Vacancies(deals, options);
  await runStage(variant, vacancies.count, save, async function* () {
    for await (const deal of tryEach(freshSeeds(folder, variant))) {
      deals.push(vacancies.fill(deal));
      yield vacancies.count;
    }
  });

  const lacking = deals.filter(lacksTarget);
  const inputs = lacking.map((deal) => ({ variant, seed: deal.seed, par: parOf(deal) as number }));
  await runStage(`${variant} targets`, lacking.length, save, async function* () {
    let done = 0;
    for await (const target of inParallel("measureTarget", inputs, options.jobs)) {
      lacking[done++].target = target;
      yield lacking.length - done;
    }
  });
}

function* trialsOf(
  variant: Variant,
  seeds: Iterable<number>,
  { firstSteps, steps }: BuildOptions,
): Generator<Trial> {
  for (const seed of seeds) yield { variant, seed, firstSteps, steps };
}

/** Shows progress and saves now and then, until `work`, which yields how much is left, has left nothing. */
async function runStage(
  label: string,
  total: number,
  save: () => void,
  work: () => AsyncIterable<number>,
): Promise<void> {
  if (total === 0) return;
  const progress = startProgress(label, total);
  let savedAt = 0;
  try {
    for await (const left of work()) {
      progress.update(total - left);
      if (left === 0) break;
      if (Date.now() - savedAt < SAVE_INTERVAL_MS) continue;
      save();
      savedAt = Date.now();
    }
  } finally {
    progress.stop();
    save();
  }
}

/** Numbers, then dates, then the rest by seed, so that extending a library only adds lines. */
function inFileOrder(a: LibraryDeal, b: LibraryDeal): number {
  const [keyA, keyB] = [a, b].map(({ number, date, seed }) => {
    if (number !== null) return [0, number];
    return date === null ? [2, seed] : [1, Date.parse(date)];
  });
  return keyA[0] - keyB[0] || keyA[1] - keyB[1];
}
