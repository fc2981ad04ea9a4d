export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const DEAL_STATUSES = ["winnable", "unwinnable", "unchecked"] as const;
export type DealStatus = (typeof DEAL_STATUSES)[number];

/** A seed that the solver has tried. A winnable one may have a number or a date, but never both. */
export interface LibraryDeal {
  seed: number;
  number: number | null;
  date: string | null;
  status: DealStatus;
  difficulty: Difficulty | null;
  /** The measurement behind the difficulty. */
  signal: number | null;
  /** The canonical winning log. Its length is the deal's par. */
  solution: string | null;
  /** The moves that good play takes without seeing hidden cards: never below par, and null until measured. */
  target: number | null;
}

export const parOf = ({ solution }: Pick<LibraryDeal, "solution">): number | null =>
  solution?.split(" ").length ?? null;
