import type { SiteText } from "../../locales/en.js";
import { linksFrom } from "../paths.js";
import type { Reader } from "../reader.js";
import { withFormats } from "../text/formats.js";
import { pointSectionsAt } from "./address.js";
import { startBoard } from "./board.js";
import { startCalendar } from "./calendar.js";
import { followChoices } from "./choosing.js";
import { enableCopy } from "./copy.js";
import { protectStorage } from "./device.js";
import { all } from "./dom.js";
import { installServiceWorker } from "./install.js";
import { leavesForChosenLanguage, rememberChosenLanguage } from "./language.js";
import { startLibrary } from "./library.js";
import { startWatching } from "./live.js";
import { startNotices } from "./notices.js";
import { startOffline } from "./offline.js";
import { dropOthersRecord } from "./record.js";
import { startDailies } from "./today.js";
import { startUnfinished } from "./unfinished.js";
import { ownVariant } from "./variants.js";
import { offerWinPage } from "./your-win.js";

type Behaviour = (element: HTMLElement, reader: Reader) => unknown;

/** Pages arrive complete from the Worker. These add what only the browser knows or can do. */
const BEHAVIOURS: Record<string, Behaviour> = {
  "#menu:not([data-variant])": () => pointSectionsAt(ownVariant()),
  ".stage solitaire-table:not([league])": followChoices,
  "#offline": startOffline,
  ".dailies": startDailies,
  "#calendar": startCalendar,
  "#shelf": startLibrary,
  "[data-board]": startBoard,
  "#your-win": offerWinPage,
  "#player-notices": startNotices,
  "#unfinished": startUnfinished,
  "[data-copy]": enableCopy,
  "#menu": (menu) => addEventListener("pagehide", () => menu.togglePopover(false)),
  "#win": async (...page) => (await import("./win.js")).startWin(...page),
  "#me": async (...page) => (await import("./me/index.js")).startMe(...page),
  ".leagues": async (...page) => (await import("./leagues/index.js")).startLeagues(...page),
  "#admin": async (root) => (await import("./admin/index.js")).startAdmin(root),
  "#builder": async (...page) => (await import("./builder.js")).startBuilder(...page),
};

/** The build makes a script for each language, which calls this with that language's texts. */
export function start(words: SiteText): void {
  if (leavesForChosenLanguage()) return;
  const reader = {
    text: withFormats(words),
    link: linksFrom(new URL(location.href), document.documentElement.lang),
  };
  rememberChosenLanguage();
  startWatching();
  dropOthersRecord();
  document.addEventListener("solitaire-record", protectStorage, { once: true });
  for (const [selector, behaviour] of Object.entries(BEHAVIOURS)) {
    for (const element of all(selector)) behaviour(element, reader);
  }
  installServiceWorker();
}
