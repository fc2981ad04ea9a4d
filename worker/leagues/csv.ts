import Papa from "papaparse";
import type { StoredStanding } from "../../db/leagues/reading.js";

const COLUMNS: (keyof StoredStanding)[] = ["rank", "name", "stars", "wins", "member"];

/** What a spreadsheet would run, also in full-width signs. */
const FORMULA = /^[=+\-@\t\r＝＋－＠]/;

/** A name such as "007" or "1/2" would turn into a number or a date. */
const asText = (name: string | null): string | null => name?.replace(/^\d[\d\s.,:/%-]*$/, "'$&") ?? null;

/** Standings as a spreadsheet opens them: UTF-8 with a byte-order mark, and an apostrophe before a risky name. */
export function standingsCsv(rows: StoredStanding[], { withSubs }: { withSubs: boolean }): string {
  const fields: (keyof StoredStanding)[] = withSubs ? [...COLUMNS, "sub"] : COLUMNS;
  const lines = [
    fields,
    ...rows.map((row) => fields.map((field) => (field === "name" ? asText(row.name) : row[field]))),
  ];
  // Quoted, or a spreadsheet that splits at semicolons would find a formula in the middle of a name.
  const quotes = (value: unknown): boolean => typeof value === "string" && /[;\t]/.test(value);
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse<unknown[]>(lines, { escapeFormulae: FORMULA, quotes })}\r\n`;
}
