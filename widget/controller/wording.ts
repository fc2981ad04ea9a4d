import type { DealSummary } from "../../client/index.js";
import { RULES } from "../../engine/index.js";
import type { Texts } from "./texts.js";

/** @example formatTime(754_000) // "12:34" */
export function formatTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A date in the visitor's own style, if that belongs to the table's language. */
export function describeDate(language: string, date: string): string {
  const locale = navigator.language.startsWith(language) ? undefined : language;
  return new Date(date).toLocaleDateString(locale, { dateStyle: "medium", timeZone: "UTC" });
}

export function describeDeal({ text, language }: Texts, deal: DealSummary): string {
  const { variant, date, seed } = deal;
  const number = deal.number ?? (RULES[variant].classicDeals && seed);
  if (date) return describeDate(language, date);
  return number ? `${text.number} ${number}` : `${text.seed} ${seed}`;
}

export const describeGame = (texts: Texts, deal: DealSummary): string =>
  `${texts.text.variants[deal.variant]} · ${describeDeal(texts, deal)}`;
