import type { DealSummary } from "../../client/index.js";
import type { Text } from "./en.js";

/** A date in the visitor's own style, if that belongs to the table's language. */
export function describeDate(text: Text, date: string): string {
  const locale = navigator.language.startsWith(text.lang) ? undefined : text.lang;
  return new Date(date).toLocaleDateString(locale, { dateStyle: "medium", timeZone: "UTC" });
}

export function describeDeal(text: Text, { date, number, seed }: DealSummary): string {
  if (date) return describeDate(text, date);
  return number ? `${text.number} ${number}` : `${text.seed} ${seed}`;
}
