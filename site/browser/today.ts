import type { PlayerRecord, Variant } from "../../client/index.js";
import { addDays } from "../../engine/calendar.js";
import { timeZone, today } from "../../widget/state/clock.js";
import { all, askAsPlayer, one } from "./page.js";

/** Switches between the day's deals without loading another page, and shows the visitor's streaks. */
export function startToday(root: HTMLElement): void {
  const dailies = all<HTMLAnchorElement>("a.daily");
  for (const daily of dailies) {
    daily.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      choose(daily);
    });
  }
  // After midnight the table offers the new deal, and the page follows it.
  root.addEventListener("solitaire-ready", showDate);
  root.addEventListener("solitaire-record", () => showStreaks(dailies));
  showDate();
  showStreaks(dailies);
}

const variantOf = (daily: HTMLElement): Variant => daily.dataset.variant as Variant;

function choose(daily: HTMLAnchorElement): void {
  one("solitaire-table").setAttribute("variant", variantOf(daily));
  one(".daily[aria-current]").removeAttribute("aria-current");
  daily.setAttribute("aria-current", "true");
  history.replaceState(null, "", daily.href);
  pointLinksAt(daily);
}

/** The links keep their queries, which hold the language. */
function pointLinksAt(daily: HTMLElement): void {
  const paths: Record<string, string> = JSON.parse(daily.dataset.sections as string);
  for (const link of all<HTMLAnchorElement>("a[data-section]"))
    link.pathname = paths[link.dataset.section as string];
  for (const link of all<HTMLAnchorElement>("a.language")) link.pathname = paths.today;
}

function showDate(): void {
  const date = today();
  for (const element of all("[data-date]")) element.hidden = element.dataset.date !== date;
}

async function showStreaks(dailies: HTMLElement[]): Promise<void> {
  const player = await askAsPlayer((client) => client.me({ tz: timeZone() }));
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
