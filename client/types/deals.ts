/** Later releases may add more. */
export type Variant =
  "spider-1" | "spider-2" | "spider-4" | "paeckchen" | "klondike-1" | "klondike-3" | "freecell";

export type Difficulty = "easy" | "medium" | "hard";

/** `winnable`: a winning log is on file. `unwinnable`: proved so. `unchecked`: neither. */
export type DealStatus = "winnable" | "unwinnable" | "unchecked";

/** Variant and seed identify a deal; a library number and a daily's date are names for a seed. */
export interface DealSummary {
  variant: Variant;
  seed: number;
  number: number | null;
  date: string | null;
  status: DealStatus;
  /** The length of the solver's log. The solver sees every card. */
  par: number | null;
  /** The moves that good play takes without seeing hidden cards. Never below par; null where unknown. */
  target: number | null;
  /** Within the variant. */
  difficulty: Difficulty | null;
}

export interface Deal extends DealSummary {
  /** The whole shuffled deck, as in `["7H", "KS", …]`. */
  deck: string[];
}

/** Opened dailies, earliest first. */
export interface Archive {
  deals: DealSummary[];
}

export interface DealPage {
  deals: DealSummary[];
  /** How many numbered deals match, on all pages. */
  total: number;
  /** The next page's `after`; null on the last page. */
  next: number | null;
}

export interface VariantInfo {
  variant: Variant;
  /** In English, as in "Spider (2 suits)". */
  name: string;
  /** How many numbered deals there are. */
  numbered: number;
  /** How many dates the library has a daily for, opened or not. */
  dailies: number;
  /** The earliest of those dates. */
  firstDaily: string | null;
  /** The solver's record on the library's random seeds. What it neither won nor disproved, it gave up on. */
  solver: { won: number; unwinnable: number; tried: number };
}

/** Only those of which the service has a library. */
export interface Variants {
  variants: VariantInfo[];
}

export interface Solution {
  /** A canonical log that wins. */
  moves: string;
}
