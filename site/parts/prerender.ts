import { raw } from "hono/html";
import type { HtmlEscapedString } from "hono/utils/html";

/** Turns what never changes into text once. At start-up that costs a request none of its 10 ms of CPU time. */
export function prerender<Key extends string, Value>(
  items: Record<Key, Value>,
  view: (item: Value) => unknown,
): Record<Key, HtmlEscapedString> {
  const entries = Object.entries<Value>(items).map(([key, item]) => [key, raw(String(view(item)))]);
  return Object.fromEntries(entries);
}
