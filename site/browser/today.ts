import type { PlayerRecord, Variant } from "../../client/index.js";
import { addDays } from "../dates.js";
import { all, askAsPlayer, localDate, markCurrent, one } from "./page.js";

/** Switches between the day's deals without loading another page, and shows the visitor's streaks. */
export function startToday(root: HTMLElement): void {
  const table = one("solitaire-table");
  const dailies = all<HTMLAnchorElement>("a.daily");

  for (const daily of dailies) {
    daily.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      table.removeAttribute("seed");
      table.setAttribute("deal", "daily");
      table.setAttribute("variant", variantOf(daily));
      history.replaceState(null, "", daily.href);
      highlight(dailies, variantOf(daily));
    });
  }
  // The table has a picker of its own, and offers the new deal after midnight.
  root.addEventListener("solitaire-ready", ({ detail }) => {
    highlight(dailies, detail.variant);
    showDate();
  });
  root.addEventListener("solitaire-record", () => showStreaks(dailies));
  showDate();
  showStreaks(dailies);
}

const variantOf = (daily: HTMLElement): Variant => daily.dataset.variant as Variant;

function highlight(dailies: HTMLElement[], variant: Variant): void {
  for (const daily of dailies) markCurrent(daily, variantOf(daily) === variant);
}

function showDate(): void {
  const today = localDate();
  for (const element of all("[data-date]")) element.hidden = element.dataset.date !== today;
}

async function showStreaks(dailies: HTMLElement[]): Promise<void> {
  const player = await askAsPlayer((client) =>
    client.me({ tz: Intl.DateTimeFormat().resolvedOptions().timeZone }),
  );
  if (!player) return;
  for (const daily of dailies) {
    const record = player.variants[variantOf(daily)];
    const { currentStreak } = record;
    one(".streak", daily).hidden = currentStreak === 0;
    one(".streak b", daily).textContent = String(currentStreak);
    one(".tick", daily).hidden = !streakCovers(record, player.today);
  }
}

/** Tomorrow's deal is open early, so the last one won may be later than today's. */
function streakCovers({ currentStreak, lastDaily }: PlayerRecord, date: string): boolean {
  return lastDaily !== null && date <= lastDaily && date > addDays(lastDaily, -currentStreak);
}
