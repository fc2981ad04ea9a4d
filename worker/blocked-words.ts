import { readingsOf } from "../db/readings.js";
import type { Bindings } from "./env.js";
import { ProblemError } from "./http/problems.js";

/** The entries of the operator's word list, which commas or line breaks set apart. */
export const blockedWordsOf = ({ BLOCKED_WORDS = "" }: Bindings): string[] =>
  String(BLOCKED_WORDS)
    .split(/[,\n]/)
    .map((entry) => entry.trim())
    .filter((entry) => /[^*\s]/.test(entry));

/** An entry is a whole word, so that it spares Scunthorpe. A star at either end lets the word go on there. */
function matcherOf(entry: string): (word: string) => boolean {
  const stems = readingsOf(entry.replaceAll("*", ""));
  const [openStart, openEnd] = [entry.startsWith("*"), entry.endsWith("*")];
  if (openStart && openEnd) return (word) => stems.some((stem) => word.includes(stem));
  if (openStart) return (word) => stems.some((stem) => word.endsWith(stem));
  if (openEnd) return (word) => stems.some((stem) => word.startsWith(stem));
  return (word) => stems.includes(word);
}

/** A digit or a sign may end a word, or stand for one of its letters. */
const WORD_BREAKS = [/[^\p{Letter}\p{Mark}]+/u, /[^\p{Letter}\p{Mark}\p{Number}]+/u, /\s+/];

let compiled = { setting: "", matchers: [] as ((word: string) => boolean)[] };

/** Looks at each word of the name and at the whole of it, in each of the ways in which they may be read. */
function isBlocked(env: Bindings, name: string): boolean {
  const setting = String(env.BLOCKED_WORDS ?? "");
  if (setting === "") return false;
  if (setting !== compiled.setting) compiled = { setting, matchers: blockedWordsOf(env).map(matcherOf) };
  const words = [...new Set([name, ...WORD_BREAKS.flatMap((gap) => name.split(gap))])].flatMap(readingsOf);
  return compiled.matchers.some((matches) => words.some(matches));
}

export function requireAllowed(env: Bindings, name: string): string {
  if (isBlocked(env, name)) throw new ProblemError("name-blocked");
  return name;
}

/** For a name that comes with a win or a sign-in, neither of which it may cost. */
export const unlessBlocked = (env: Bindings, name: string | null | undefined): string | null =>
  name && !isBlocked(env, name) ? name : null;
