// Tables as a spreadsheet opens them: UTF-8 with a byte-order mark, and an apostrophe before a risky text.
import { accepts } from "hono/accepts";
import Papa from "papaparse";
import type { ApiContext } from "../env.js";

/** What a spreadsheet would run, also in full-width signs, or take for an error or for its own apostrophe. */
const FORMULA = /^[=+\-@\t\r＝＋－＠#']/;

const TRUTH = /^(?:true|false|wahr|falsch|vrai|faux|verdadero|falso)$/i;

/** The letters that a number, a time or a date may hold: an exponent, AM and PM, and the months of our languages. */
const IN_NUMBERS =
  /(?<!\p{Letter})(?:[etz]|[ap]m?|(?:jan|ene|f[eé][bv]|m[aä]r|a[pvb]r|ma[iy]|ju[nli]|a[ugo][goû]|sep|o[ck]t|nov|d[eéi][cz])\p{Letter}*)(?!\p{Letter})/giu;

/** A spreadsheet shows this as it is. From twelve digits on, it shows an exponent. */
const SHORT_NUMBER = /^[1-9]\d{0,10}$/;

/** "007", "1/2", "1e5" and "5 May" would each come out as something else, and a long number would lose its end. */
const wouldChange = (text: string): boolean =>
  FORMULA.test(text) ||
  TRUTH.test(text.trim()) ||
  (/\p{Decimal_Number}/u.test(text) && !/\p{Letter}/u.test(text.replace(IN_NUMBERS, "")));

/** For a text that a user or a host chose. */
export const asText = (text: string | null): string | null =>
  text && !SHORT_NUMBER.test(text) && wouldChange(text) ? `'${text}` : text;

/** Where the comma is the decimal mark, spreadsheets split at semicolons. */
const separatorOf = (lang = "en"): string => ((0.5).toLocaleString(lang).includes(",") ? ";" : ",");

export const wantsCsv = (c: ApiContext, format?: "json" | "csv"): boolean =>
  format
    ? format === "csv"
    : accepts(c, {
        header: "Accept",
        supports: ["application/json", "text/csv"],
        default: "application/json",
      }) === "text/csv";

export function sendCsv(c: ApiContext, name: string, lines: (string | number | null)[][], lang?: string) {
  // Quoted, or a spreadsheet that splits at another sign would find a formula in the middle of a name.
  const quotes = (value: unknown): boolean => typeof value === "string" && /^'|[,;\t]/.test(value);
  const text = Papa.unparse(lines, { delimiter: separatorOf(lang), quotes });
  return c.body(`${Papa.BYTE_ORDER_MARK}${text}\r\n`, 200, {
    "Content-Type": "text/csv; charset=utf-8",
    "Content-Disposition": `attachment; filename="${name}.csv"`,
  });
}
