import type { ApiError } from "../../client/index.js";
import { panels } from "../../locales/en.js";
import type { Text, Texts } from "../controller/texts.js";

export type Words = Text & typeof panels;

export const wordsOf = ({ texts }: { texts: Texts }): Words => texts.with(panels);

/** Why a request failed: in the words given for its code, or else in general ones. */
export function explain(words: Words, error: unknown, byCode: Record<string, string> = {}): string {
  const { code = "", status } = error as Partial<ApiError>;
  if (Object.hasOwn(byCode, code)) return byCode[code];
  return status ? words.serverFailed : words.unreachable;
}
