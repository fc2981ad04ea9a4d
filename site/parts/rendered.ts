import { raw } from "hono/html";
import type { HtmlEscapedString } from "hono/utils/html";

/** For what never changes: turns it into text when it is first asked for, and keeps that for later requests. */
export function rendered<Args extends unknown[]>(
  view: (...args: Args) => unknown,
): (...args: Args) => HtmlEscapedString {
  const kept = new Map<string, HtmlEscapedString>();
  return (...args) => {
    const key = JSON.stringify(args);
    const text = kept.get(key) ?? raw(String(view(...args)));
    kept.set(key, text);
    return text;
  };
}
