import { randomInt } from "node:crypto";
import { type LibraryDeal, parOf } from "../../db/library.js";
import { MAX_SEED, VARIANTS, type Variant } from "../../engine/index.js";
import { SHIPPED_LIBRARY } from "../paths.js";
import { inParallel } from "../pool.js";
import { startProgress } from "../progress.js";
import { readDeals, writeDeals } from "./files.js";
import { type Goal, lacksTarget, Vacancies } from "./vacancies.js";

export interface BuildOptions extends Goal {
  steps: number;
  jobs: number;
}

const SAVE_INTERVAL_MS = 2000;

/** Adds what one variant lacks. It saves as it goes, so running it again resumes. */
export async function extendLibrary(folder: string, variant: Variant, options: BuildOptions): Promise<void> {
  const deals = readDeals(folder, variant);
  const save = (): void => writeDeals(folder, variant, deals.toSorted(inFileOrder));

  const vacancies = new Vacancies(deals, options);
  const seeds = freshSeeds(folder, variant, options.steps);
  await runStage(variant, vacancies.count, save, async function* () {
    for await (const deal of inParallel("trySeed", seeds, options.jobs)) {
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

/** Seeds from the system's secure source, so that none says anything about another. */
function* freshSeeds(
  folder: string,
  variant: Variant,
  steps: number,
): Generator<{ variant: Variant; seed: number; steps: number }> {
  const known = [folder, SHIPPED_LIBRARY].flatMap((library) =>
    VARIANTS.flatMap((each) => readDeals(library, each)),
  );
  const used = new Set(known.map((deal) => deal.seed));
  for (;;) {
    const seed = randomInt(MAX_SEED + 1);
    if (!used.has(seed)) yield { variant, seed, steps };
    used.add(seed);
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
