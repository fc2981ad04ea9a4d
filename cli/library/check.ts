import { type LibraryDeal, parOf } from "../../db/library.js";
import { datesBetween } from "../../engine/calendar.js";
import { Game, RULES, VARIANTS, type Variant } from "../../engine/index.js";
import { solve } from "../../solver/index.js";
import { difficultyOf } from "../../solver/library.js";
import type { Library } from "./files.js";
import { solutionFault } from "./proof.js";
import { firstPrivateSeedOf } from "./seeds.js";
import { FIRST_WIN_STEPS } from "./try-seed.js";
import { difficultyOn } from "./vacancies.js";

/** Replays every proof, and checks the numbers and the schedule. Gives one line for each fault. */
export function checkLibrary(library: Library): string[] {
  const seeds = VARIANTS.flatMap((variant) => library[variant].map((deal) => deal.seed));
  return [
    ...repeated(seeds).map((seed) => `seed ${seed} is used twice`),
    ...VARIANTS.flatMap((variant) =>
      checkVariant(variant, library[variant]).map((fault) => `${variant}: ${fault}`),
    ),
  ];
}

function checkVariant(variant: Variant, deals: readonly LibraryDeal[]): string[] {
  const numbers = deals.flatMap((deal) => deal.number ?? []);
  const dates = deals.flatMap((deal) => deal.date ?? []).sort();
  const names = new Set([...numbers, ...dates]);
  const expected = [
    ...numbers.map((_, index) => index + 1),
    ...(dates.length > 0 ? datesBetween(dates[0], dates[dates.length - 1]) : []),
  ];
  return [
    ...repeated([...numbers, ...dates]).map((name) => `${name} names two deals`),
    ...expected.filter((name) => !names.has(name)).map((name) => `${name} has no deal`),
    ...deals.flatMap((deal) => {
      const fault = checkDeal(variant, deal);
      return fault ? [`seed ${deal.seed} ${fault}`] : [];
    }),
  ];
}

export const checkDeal = (variant: Variant, deal: LibraryDeal): string | null =>
  checkName(variant, deal) ??
  checkProof(variant, deal) ??
  checkDifficulty(variant, deal) ??
  checkTarget(variant, deal);

function checkName(variant: Variant, { seed, number, date }: LibraryDeal): string | null {
  if (RULES[variant].classicDeals && number !== null && number !== seed)
    return `is game ${seed}, not number ${number}`;
  return date !== null && seed < firstPrivateSeedOf(variant) ? "is too well known to be a daily" : null;
}

function checkProof(variant: Variant, { seed, status, solution }: LibraryDeal): string | null {
  if (status !== "unwinnable") return solution === null ? null : solutionFault(variant, seed, solution);
  const verdict = solve(Game.fromSeed(variant, seed), { steps: FIRST_WIN_STEPS });
  return verdict.status === status ? null : "cannot be proved unwinnable";
}

function checkDifficulty(variant: Variant, { date, difficulty, signal }: LibraryDeal): string | null {
  if (signal !== null && difficultyOf(variant, signal) !== difficulty)
    return `is not ${difficulty} at a signal of ${signal}`;
  if (date !== null && difficultyOn(date) !== difficulty)
    return `is ${difficulty}, but ${date} is for ${difficultyOn(date)} deals`;
  return null;
}

/** One below par is refused when the file is read. */
function checkTarget(variant: Variant, deal: LibraryDeal): string | null {
  if (!RULES[variant].decidedByDeal || deal.target === parOf(deal)) return null;
  return `has a target of ${deal.target}, but where the deal alone decides it must be the par, ${parOf(deal)}`;
}

function repeated<T>(values: readonly T[]): T[] {
  const seen = new Set<T>();
  return values.filter((value) => seen.size === seen.add(value).size);
}
