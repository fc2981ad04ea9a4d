import { startBuilder } from "./builder.js";
import { markWonDays } from "./calendar.js";
import { enableCopy } from "./copy.js";
import { all } from "./page.js";
import { startToday } from "./today.js";
import { offerWinPage, startReplay } from "./win.js";

/** Pages arrive complete from the Worker. These add what only the browser knows or can do. */
const BEHAVIOURS: Record<string, (element: HTMLElement) => unknown> = {
  "#today": startToday,
  "#calendar": markWonDays,
  "#builder": startBuilder,
  "#win": startReplay,
  "#your-win": offerWinPage,
  "[data-copy]": enableCopy,
};

for (const [selector, start] of Object.entries(BEHAVIOURS)) all(selector).forEach(start);
