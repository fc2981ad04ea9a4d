import Papa from "papaparse";
import { DEAL_STATUSES, DIFFICULTIES, type LibraryDeal, parOf } from "../../db/library.js";
import { isDate } from "../../engine/calendar.js";
import { InputError, MAX_MOVES, parseSeed } from "../../engine/index.js";

const REQUIRED = ["name", "seed", "status", "difficulty", "signal", "solution"] as const;
const COLUMNS = [...REQUIRED, "target"] as const;
const NONE = "-";
/** Where commas are decimal marks, a spreadsheet separates its cells by semicolons. */
const SEPARATORS = ["\t", ";", ","];
/** What a spreadsheet writes for the years 2000 to 2099 when a cell has lost its format. */
const SERIAL_DATES = { first: 36_526, last: 73_050 };

type Fields = Record<(typeof COLUMNS)[number], string>;

/** One variant's file: a line of tab-separated fields for each seed. */
export function formatLibrary(deals: readonly LibraryDeal[]): string {
  const rows = deals.map(({ number, date, seed, status, difficulty, signal, solution, target }) =>
    [number ?? date, seed, status, difficulty, signal, solution, target].map((field) => field ?? NONE),
  );
  return [COLUMNS, ...rows].map((row) => `${row.join("\t")}\n`).join("");
}

/**
 * Reads what {@link formatLibrary} wrote, also after a spreadsheet has saved it. An error names the file, as
 * `source`, and the line.
 */
export function parseLibrary(text: string, source: string): LibraryDeal[] {
  const { data, errors } = Papa.parse<string[]>(text.replaceAll("\r\n", "\n"), {
    delimiter: separatorOf(text),
    transform: (field) => field.trim(),
  });
  const [header, ...rows] = data
    .map((cells, index) => ({ cells, line: index + 1 }))
    .filter(({ cells }) => cells.some((cell) => cell !== ""));
  const atLine = <T>(line: number, read: () => T): T => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof SyntaxError || error instanceof InputError)) throw error;
      throw new Error(`${source}, line ${line}: ${error.message}`);
    }
  };

  if (errors.length > 0)
    throw new Error(`${source}, line ${(errors[0].row ?? 0) + 1}: ${errors[0].message}.`);
  const names = atLine(header?.line ?? 1, () => parseHeader(header?.cells ?? []));
  if (rows.length === 0)
    throw new Error(`${source} has a header but no deals. Restore them, or delete the file.`);
  return rows.map(({ cells, line }) => atLine(line, () => parseDeal(fieldsOf(names, cells), rows.length)));
}

/** Only the header counts, since a note further down may hold anything. */
function separatorOf(text: string): string {
  const header = /^.*\w.*$/m.exec(text)?.[0] ?? "";
  return SEPARATORS.find((separator) => header.includes(separator)) ?? SEPARATORS[0];
}

function parseHeader(cells: string[]): string[] {
  const names = cells.map((cell) => cell.toLowerCase());
  const missing = REQUIRED.filter((name) => !names.includes(name));
  if (missing.length > 0) throw new SyntaxError(`The header lacks ${missing.join(", ")}.`);
  const repeated = COLUMNS.find((name) => names.indexOf(name) !== names.lastIndexOf(name));
  if (repeated) throw new SyntaxError(`The header has two columns named ${repeated}.`);
  return names;
}

/** An empty cell counts as {@link NONE}, and so does each target of a file without that column. */
function fieldsOf(names: string[], cells: string[]): Fields {
  const isCutShort = COLUMNS.some((name) => names.indexOf(name) >= cells.length);
  if (isCutShort || cells.slice(names.length).some((cell) => cell !== "")) {
    throw new SyntaxError(`Expected ${names.length} fields, found ${cells.length}.`);
  }
  return Object.fromEntries(COLUMNS.map((name) => [name, cells[names.indexOf(name)] || NONE])) as Fields;
}

function parseDeal(
  { name, seed, status, difficulty, signal, solution, target }: Fields,
  dealsInFile: number,
): LibraryDeal {
  const number = /^[1-9]\d*$/.test(name) ? Number(name) : null;
  const date = isDate(name) ? name : null;
  if (name !== NONE && number === null && date === null) {
    throw new SyntaxError(`"${name}" is neither a number, a date such as 2030-12-31, nor "${NONE}".`);
  }
  if (
    number !== null &&
    number > dealsInFile &&
    number >= SERIAL_DATES.first &&
    number <= SERIAL_DATES.last
  ) {
    throw new SyntaxError(`"${name}" looks like a spreadsheet's number for a date. Write it as 2030-12-31.`);
  }
  const deal = { seed: parseSeed(seed), number, date, status: oneOf(DEAL_STATUSES, status) };
  if (deal.status !== "winnable") {
    if ([name, difficulty, signal, solution, target].some((field) => field !== NONE)) {
      throw new SyntaxError(`An ${deal.status} seed has only "${NONE}" in its other fields.`);
    }
    return { ...deal, difficulty: null, signal: null, solution: null, target: null };
  }
  if (solution === NONE) throw new SyntaxError("A winnable deal needs its solution.");
  if (!/^\d+([.,]\d+)?$/.test(signal))
    throw new SyntaxError(`The signal "${signal}" is not a number such as 7.25.`);
  return {
    ...deal,
    difficulty: oneOf(DIFFICULTIES, difficulty),
    signal: Number(signal.replace(",", ".")),
    solution,
    target: target === NONE ? null : parseTarget(target, parOf({ solution }) as number),
  };
}

function parseTarget(text: string, par: number): number {
  if (/^\d+$/.test(text) && Number(text) >= par && Number(text) <= MAX_MOVES) return Number(text);
  throw new SyntaxError(`The target "${text}" is not a whole number from the par, ${par}, to ${MAX_MOVES}.`);
}

function oneOf<T extends string>(choices: readonly T[], text: string): T {
  const choice = choices.find((known) => known === text.toLowerCase());
  if (!choice) throw new SyntaxError(`"${text}" is not one of ${choices.join(", ")}.`);
  return choice;
}
