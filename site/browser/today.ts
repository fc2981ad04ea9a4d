import type { Player, Variant } from "../../client/index.js";
import { timeZone } from "../../widget/device/network.js";
import type { MarkState } from "../parts/mark.js";
import type { Reader } from "../reader.js";
import { today } from "./clock.js";
import { savedGames, starsEarned } from "./device.js";
import { all, one } from "./dom.js";
import { followPlayer, hasUnansweredQuestion } from "./live.js";
import { markLink, marksOnDevice } from "./marks.js";

/** Switches between the day's deals without loading another page, and shows how the visitor stands with each. */
export function startDailies(root: HTMLElement, { text }: Reader): void {
  const dailies = all<HTMLAnchorElement>("a.daily", root);
  for (const daily of dailies) {
    daily.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      choose(daily);
    });
  }

  followPlayer(
    (client) => client.me({ tz: timeZone() }),
    (player) => {
      for (const element of all("[data-date]")) element.hidden = element.dataset.date !== today();
      for (const daily of dailies) {
        const streak =
          player?.variants[variantOf(daily)].currentStreak ?? (hasUnansweredQuestion() ? "?" : 0);
        one(".streak", daily).hidden = streak === 0;
        one(".streak b", daily).textContent = String(streak);
        markLink(daily, text, markOfToday(variantOf(daily), player));
      }
    },
  );
}

const variantOf = (daily: HTMLElement): Variant => daily.dataset.variant as Variant;

function markOfToday(variant: Variant, player: Player | null): MarkState | undefined {
  const isToday = (deal: { variant: Variant; date: string | null }): boolean =>
    deal.variant === variant && deal.date === today();
  const won = player?.openDailies.find(isToday);
  if (won) return { kind: "today", stars: won.stars };
  const saved = savedGames().find(({ deal }) => isToday(deal));
  const mark = saved && marksOnDevice(variant).get(saved.deal.seed);
  // Without the server, the device's own game is all that there is to go by.
  if (!mark && !player && hasUnansweredQuestion() && saved?.result === "won")
    return { kind: "today", stars: starsEarned(saved) };
  return mark;
}

function choose(daily: HTMLAnchorElement): void {
  const table = one("solitaire-table");
  for (const name of ["deal", "seed"]) table.removeAttribute(name);
  table.setAttribute("variant", variantOf(daily));
  for (const each of all(".daily")) each.ariaCurrent = each === daily ? "true" : null;
  history.replaceState(null, "", daily.href);
  pointLinksAt(daily);
}

/** The links keep their queries, which hold the language. */
function pointLinksAt(daily: HTMLElement): void {
  const paths: Record<string, string> = JSON.parse(daily.dataset.sections as string);
  for (const link of all<HTMLAnchorElement>("a[data-section]"))
    link.pathname = paths[link.dataset.section as string];
  for (const link of all<HTMLAnchorElement>("a[hreflang]")) link.pathname = paths.today;
}
