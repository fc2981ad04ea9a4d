import { leagues } from "../../locales/en.js";
import type { Text, Texts } from "../controller/texts.js";
import { codeOf } from "../device/errors.js";

export type LeagueWords = Text & typeof leagues;

export const leagueWordsOf = ({ texts }: { texts: Texts }): LeagueWords => texts.with(leagues);

/** Why the server refused, or null if it only failed to answer, so that trying again may help. */
export function refusalOf({ leagueProblems }: LeagueWords, code: string): string | null {
  return Object.hasOwn(leagueProblems, code) ? leagueProblems[code as keyof typeof leagueProblems] : null;
}

export function explainCode(words: LeagueWords, code: string): string {
  return refusalOf(words, code) ?? (code === "network-error" ? words.unreachable : words.standings.failed);
}

export const explainError = (words: LeagueWords, error: unknown): string => explainCode(words, codeOf(error));
