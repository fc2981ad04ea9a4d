import { isDate } from "../engine/calendar.js";
import { InputError, parseSeed } from "../engine/index.js";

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

const HEADER = ["name", "seed", "status", "difficulty", "signal", "solution", "target"];
const NONE = "-";

export const parOf = ({ solution }: LibraryDeal): number | null => solution?.split(" ").length ?? null;

/** One variant's file: a line of tab-separated fields for each seed. */
export function formatLibrary(deals: readonly LibraryDeal[]): string {
  const rows = deals.map((deal) =>
    [
      deal.number ?? deal.date,
      deal.seed,
      deal.status,
      deal.difficulty,
      deal.signal,
      deal.solution,
      deal.target,
    ].map((field) => field ?? NONE),
  );
  return [HEADER, ...rows].map((row) => `${row.join("\t")}\n`).join("");
}

/** Reads what {@link formatLibrary} wrote. An error names the file, as `source`, and the line. */
export function parseLibrary(text: string, source: string): LibraryDeal[] {
  const [header, ...lines] = text.split("\n").map((line) => line.trim());
  const lacksTargets = header === HEADER.slice(0, -1).join("\t");
  if (header !== HEADER.join("\t") && !lacksTargets) {
    throw new Error(`${source}, line 1: expected the tab-separated header "${HEADER.join(" ")}".`);
  }
  return lines.flatMap((line, index) => {
    try {
      return line === "" ? [] : [parseDeal([...line.split("\t"), ...(lacksTargets ? [NONE] : [])])];
    } catch (error) {
      if (!(error instanceof SyntaxError || error instanceof InputError)) throw error;
      throw new Error(`${source}, line ${index + 2}: ${error.message}`);
    }
  });
}

function parseDeal(fields: string[]): LibraryDeal {
  if (fields.length !== HEADER.length) {
    throw new SyntaxError(`Expected ${HEADER.length} tab-separated fields, found ${fields.length}.`);
  }
  const [name, seed, status, difficulty, signal, solution, target] = fields;
  const number = /^[1-9]\d*$/.test(name) ? Number(name) : null;
  const date = isDate(name) ? name : null;
  if (name !== NONE && number === null && date === null) {
    throw new SyntaxError(`"${name}" is neither a number, a date nor "${NONE}".`);
  }
  const deal = { seed: parseSeed(seed), number, date, status: oneOf(DEAL_STATUSES, status) };
  if (deal.status === "winnable") {
    if (solution === NONE) throw new SyntaxError("A winnable deal needs its solution.");
    if (!/^\d+(\.\d+)?$/.test(signal)) throw new SyntaxError(`The signal "${signal}" is not a number.`);
    return {
      ...deal,
      difficulty: oneOf(DIFFICULTIES, difficulty),
      signal: Number(signal),
      solution,
      target: parseTarget(target, solution),
    };
  }
  if ([name, difficulty, signal, solution, target].some((field) => field !== NONE)) {
    throw new SyntaxError(`An ${status} seed has only "${NONE}" in its other fields.`);
  }
  return { ...deal, difficulty: null, signal: null, solution: null, target: null };
}

function parseTarget(text: string, solution: string): number | null {
  if (text === NONE) return null;
  const par = solution.split(" ").length;
  if (/^\d+$/.test(text) && Number(text) >= par) return Number(text);
  throw new SyntaxError(`The target "${text}" is not a whole number of at least the par, ${par}.`);
}

function oneOf<T extends string>(choices: readonly T[], text: string): T {
  const choice = choices.find((known) => known === text);
  if (!choice) throw new SyntaxError(`"${text}" is not one of ${choices.join(", ")}.`);
  return choice;
}
