// The page's address, and the links that follow it.
import type { Variant } from "../../engine/index.js";
import { inLanguage, type Section, sectionPaths } from "../paths.js";
import { all } from "./dom.js";

/** Changes the address without loading a page. */
export function setAddress(url: string): void {
  history.replaceState(history.state, "", url);
  pointLanguagesHere();
}

export function pointLanguagesHere(): void {
  for (const link of all<HTMLAnchorElement>("a[hreflang]"))
    link.href = inLanguage(new URL(location.href), link.hreflang);
}

/** The links keep their queries, which hold the language. */
export function pointSectionsAt(variant: Variant): void {
  for (const link of all<HTMLAnchorElement>("a[data-section]"))
    link.pathname = sectionPaths(variant)[link.dataset.section as Section];
}
