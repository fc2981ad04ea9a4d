import { env } from "cloudflare:workers";
import { loadStatements } from "../../../db/load.js";
import { VARIANTS } from "../../../engine/index.js";

/** Children before their parents. */
export const TABLES = [
  "leftovers",
  "entries",
  "scores",
  "standings",
  "members",
  "leagues",
  "shares",
  "wins",
  "records",
  "players",
  "boards",
  "tombstones",
  "usage",
  "libraries",
  "dailies",
  "numbers",
  "deals",
];

export const rows = async (sql: string) => (await env.DB.prepare(sql).all()).results;

export const usedOfCap = async () => (await rows("select total(used) as used from usage"))[0].used;

export async function dump() {
  const results = await env.DB.batch(TABLES.map((table) => env.DB.prepare(`select * from ${table}`)));
  return Object.fromEntries(TABLES.map((table, index) => [table, results[index].results]));
}

/** A library's entry for a won game, under a number, a date or no name. */
export function proven(
  { variant, seed, moves, target = null },
  name: number | string | null = null,
  difficulty = "easy",
) {
  const [number, date] = [typeof name === "number" ? name : null, typeof name === "string" ? name : null];
  return { variant, seed, number, date, status: "winnable", difficulty, signal: 1, solution: moves, target };
}

export function rejected(variant: string, seed: number, status: string) {
  return {
    variant,
    seed,
    number: null,
    date: null,
    status,
    difficulty: null,
    signal: null,
    solution: null,
    target: null,
  };
}

/** The least library with which a variant is offered. */
export const offer = (...variants: string[]) =>
  load(variants.map((variant) => rejected(variant, 0, "unchecked")));

/** Loads a library, and returns how many rows that wrote. */
export async function load(deals, options = {}): Promise<number> {
  const library = Object.fromEntries(
    VARIANTS.map((variant) => [variant, deals.filter((deal) => deal.variant === variant)]),
  );
  const results = await env.DB.batch(
    loadStatements(library, { replaceUnopened: false, ...options }).map((sql) => env.DB.prepare(sql)),
  );
  return results.reduce((sum, { meta }) => sum + meta.rows_written, 0);
}
