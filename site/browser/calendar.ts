import type { Variant } from "../../client/index.js";
import { monthOf } from "../dates.js";
import type { Reader } from "../reader.js";
import { today } from "./clock.js";
import { all, one } from "./dom.js";
import { followPlayer, refreshFrom, refreshPage } from "./live.js";
import { markLink, marksOnDevice } from "./marks.js";

/** The Worker's month is that of UTC. Unless the address names one, the visitor gets their own. */
function ownAddress(): string {
  const url = new URL(location.href);
  if (!url.searchParams.get("month")) url.searchParams.set("month", monthOf(today()));
  return url.href;
}

/** Marks the visitor's own today, and the days that they have won or begun. */
export function startCalendar({ dataset }: HTMLElement, { text }: Reader): void {
  const variant = dataset.variant as Variant;
  const shownMonth = (): string | undefined => one("#calendar").dataset.month;
  refreshFrom(ownAddress);
  if (new URL(ownAddress()).searchParams.get("month") !== shownMonth()) refreshPage();

  followPlayer(
    (client) => client.myDailies(variant, { month: shownMonth() }),
    (won) => {
      const marks = marksOnDevice(variant);
      for (const day of all("a.day")) {
        const { date, seed } = day.dataset;
        const win = won?.dailies.find((daily) => daily.date === date);
        day.ariaCurrent = date === today() ? "date" : null;
        markLink(
          day,
          text,
          win ? { kind: win.onTime ? "on-time" : "later", stars: win.stars } : marks.get(Number(seed)),
        );
      }
    },
  );
}
