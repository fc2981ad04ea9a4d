// With no cookies, the Worker cannot know which language a visitor chose. The device remembers it.
import { inLanguage } from "../paths.js";
import { pointLanguagesHere } from "./address.js";
import { all } from "./dom.js";
import { readNote, writeNote } from "./notes.js";

const choices = all<HTMLAnchorElement>("a[hreflang]");

const isOther = (lang: string | null): lang is string =>
  lang !== document.documentElement.lang && choices.some(({ hreflang }) => hreflang === lang);

const named = (): string | null => new URLSearchParams(location.search).get("lang");

/** Goes to this page in the visitor's chosen language, unless the address names one. Returns whether it does. */
export function leavesForChosenLanguage(): boolean {
  const chosen = readNote<string>("language");
  if (named() !== null || !isOther(chosen)) return false;
  document.body.hidden = true;
  location.replace(inLanguage(new URL(location.href), chosen) + location.hash);
  return true;
}

export function rememberChosenLanguage(): void {
  // A page that stands in for another was written for its own address.
  pointLanguagesHere();
  for (const link of choices) link.addEventListener("click", () => writeNote("language", link.hreflang));
}

/** Only one language is kept for when there is no network. */
export const isLanguageMissing = (): boolean => isOther(named());
