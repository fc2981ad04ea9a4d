import type { Difficulty, LibraryDeal } from "../../db/library.js";
import { datesBetween } from "../../engine/calendar.js";

/** What a library should hold for each variant. */
export interface Goal {
  /** Numbers 1 to this. */
  numbers: number;
  /** Every date from the first to the last. */
  dates: { first: string; last: string } | null;
}

/** For each vacant date. */
const NUMBERS_HELD_BACK = 0.25;

/** From Sunday, as `Date` counts. */
const WEEK: readonly Difficulty[] = ["hard", "easy", "easy", "medium", "medium", "medium", "hard"];

export const difficultyOn = (date: string): Difficulty => WEEK[new Date(date).getUTCDay()];

/** Only a deal that people can be given needs a target. */
export const lacksTarget = ({ number, date, target }: LibraryDeal): boolean =>
  target === null && (number ?? date) !== null;

export function vacantNumbers(deals: readonly LibraryDeal[], last: number): number[] {
  const taken = new Set(deals.map((deal) => deal.number));
  return Array.from({ length: last }, (_, index) => index + 1).filter((number) => !taken.has(number));
}

/** The numbers and dates that one variant still lacks. */
export class Vacancies {
  private readonly numbers: number[];
  private readonly dates: string[];

  constructor(deals: readonly LibraryDeal[], { numbers, dates }: Goal) {
    const taken = new Set(deals.map((deal) => deal.date));
    this.numbers = vacantNumbers(deals, numbers);
    this.dates = dates ? datesBetween(dates.first, dates.last).filter((date) => !taken.has(date)) : [];
  }

  get count(): number {
    return this.numbers.length + this.dates.length;
  }

  /**
   * Names a deal that has a target, if there is a vacancy for it. Numbers come first, which keeps their difficulties mixed,
   * but some are held back for the deals that suit none of the remaining dates.
   */
  fill(deal: LibraryDeal): LibraryDeal {
    if (deal.target === null) return deal;
    const index = this.dates.findIndex((date) => difficultyOn(date) === deal.difficulty);
    const isNumbered = index < 0 || this.numbers.length > this.dates.length * NUMBERS_HELD_BACK;
    if (isNumbered) return { ...deal, number: this.numbers.shift() ?? null };
    return { ...deal, date: this.dates.splice(index, 1)[0] };
  }
}
