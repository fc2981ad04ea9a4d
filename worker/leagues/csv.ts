import Papa from "papaparse";
import type { StoredStanding } from "../../db/leagues/reading.js";

const COLUMNS: (keyof StoredStanding)[] = ["rank", "name", "stars", "wins", "member"];

/** What a spreadsheet would run, also in full-width signs, or would turn into a number or a date, as with "007". */
const NOT_TEXT = /^[=+\-@\t\r＝＋－＠]|^[\d\s.,:/%-]+$/;

/** Standings as a spreadsheet opens them: UTF-8 with a byte-order mark, and an apostrophe before a risky name. */
export function standingsCsv(rows: StoredStanding[], { withSubs }: { withSubs: boolean }): string {
  const fields: (keyof StoredStanding)[] = withSubs ? [...COLUMNS, "sub"] : COLUMNS;
  const lines = [fields, ...rows.map((row) => fields.map((field) => row[field]))];
  // Quoted, or a spreadsheet that splits at semicolons would find a formula in the middle of a name.
  const quotes = (value: unknown): boolean => typeof value === "string" && /[;\t]/.test(value);
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse<unknown[]>(lines, { escapeFormulae: NOT_TEXT, quotes })}\r\n`;
}
