import type { SiteText } from "../../locales/site.en.js";
import { type Text, withFormats } from "../text/formats.js";
import { markWonDays } from "./calendar.js";
import { enableCopy } from "./copy.js";
import { all } from "./dom.js";
import { startToday } from "./today.js";
import { offerWinPage, startReplay } from "./win.js";

type Behaviour = (element: HTMLElement, text: Text) => unknown;

/** Pages arrive complete from the Worker. These add what only the browser knows or can do. */
const BEHAVIOURS: Record<string, Behaviour> = {
  "#today": startToday,
  "#calendar": markWonDays,
  "#builder": async (...page) => (await import("./builder.js")).startBuilder(...page),
  "#win": startReplay,
  "#your-win": offerWinPage,
  "[data-copy]": enableCopy,
};

/** The build makes a script for each language, which calls this with that language's texts. */
export function start(words: SiteText): void {
  const text = withFormats(words);
  for (const [selector, behaviour] of Object.entries(BEHAVIOURS)) {
    for (const element of all(selector)) behaviour(element, text);
  }
}
