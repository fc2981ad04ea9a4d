import type { DealSummary } from "../../client/index.js";
import { RULES } from "../../engine/index.js";
import type { Texts } from "./texts.js";

/** @example formatTime(754_000) // "12:34" */
export function formatTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Writes dates in the visitor's own style, if that belongs to the language. */
export function dateFormat(language: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const locale = navigator.language.startsWith(language) ? undefined : language;
  return new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC" });
}

export function describeDeal({ text, language }: Texts, deal: DealSummary): string {
  const { variant, date, seed } = deal;
  const number = deal.number ?? (RULES[variant].classicDeals && seed);
  if (date) return dateFormat(language, { dateStyle: "medium" }).format(new Date(date));
  return number ? `${text.number} ${number}` : `${text.seed} ${seed}`;
}

export const describeGame = (texts: Texts, deal: DealSummary): string =>
  `${texts.text.variants[deal.variant]} · ${describeDeal(texts, deal)}`;
