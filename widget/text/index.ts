import { de } from "./de.js";
import { en, type Text } from "./en.js";

/** The words for an element, by the nearest `lang` on or around it, through any shadow roots. */
export function textFor(element: Element): Text {
  const marked = element.closest('[lang]:not([lang=""])');
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  if (!marked && host instanceof Element) return textFor(host);
  return /^de\b/i.test(marked?.getAttribute("lang") ?? "") ? de : en;
}
