import { panels } from "../../locales/en.js";
import type { Text, Texts } from "../controller/texts.js";
import { codeOf, isOffline } from "../device/errors.js";

export type Words = Text & typeof panels;

export const wordsOf = ({ texts }: { texts: Texts }): Words => texts.with(panels);

/** Why a request failed: in the words given for its code, or else in general ones. */
export function explain(words: Words, error: unknown, byCode: Record<string, string> = {}): string {
  const code = codeOf(error);
  if (Object.hasOwn(byCode, code)) return byCode[code];
  return isOffline(error) ? words.unreachable : words.serverFailed;
}
