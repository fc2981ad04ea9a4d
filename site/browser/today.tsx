import type { Player, Variant } from "../../client/index.js";
import { monthOf } from "../dates.js";
import { Icon } from "../parts/icons.js";
import type { MarkState } from "../parts/mark.js";
import type { Reader } from "../reader.js";
import { goToDeal, showDeal } from "./choosing.js";
import { today } from "./clock.js";
import { savedGames, visitor } from "./device.js";
import { all, one } from "./dom.js";
import { draw } from "./draw.js";
import { followPlayer } from "./live.js";
import { markLink, marksOnDevice } from "./marks.js";
import { fetchRecord, keptRecord } from "./record.js";
import { ownVariant } from "./variants.js";

/** Switches between the day's deals without loading another page, and shows how the visitor stands with each. */
export function startDailies(root: HTMLElement, reader: Reader): void {
  const { text } = reader;
  if (location.pathname === "/") showDeal({ variant: ownVariant() });
  for (const link of all("a", root)) {
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      goToDeal({ variant: link.dataset.variant ? variantOf(link) : usualVariantOf(link) }, reader);
    });
  }

  followPlayer(fetchRecord, (answer) => {
    const player = answer ?? keptRecord();
    for (const time of all<HTMLTimeElement>("#dates time")) time.hidden = time.dateTime !== today();
    const wins = [...(player?.openDailies ?? []), ...visitor.stars(monthOf(today()))];
    for (const daily of all(".daily", root)) markLink(daily, text, markOfToday(variantOf(daily), wins));
    const streak = player?.currentStreak ?? 0;
    draw(
      one("#streak"),
      streak > 0 && (
        <span
          class="badge streak"
          role="img"
          aria-label={text.today.streak(streak)}
          title={text.today.streak(streak)}
        >
          <Icon name="flame" /> {text.format.number(streak)}
        </span>
      ),
    );
  });
}

const variantOf = (daily: HTMLElement): Variant => daily.dataset.variant as Variant;

/** Of a game's variants, the one that is on the table, or else that was played last, or else the first. */
function usualVariantOf(cover: HTMLElement): Variant {
  const variants = all(".daily", cover.parentElement as HTMLElement).map(variantOf);
  const wanted = [
    one("solitaire-table").getAttribute("variant"),
    ...savedGames().map(({ deal }) => deal.variant),
  ];
  return wanted.find((variant): variant is Variant => variants.includes(variant as Variant)) ?? variants[0];
}

function markOfToday(variant: Variant, wins: Player["openDailies"]): MarkState | undefined {
  const isToday = (deal: { variant: Variant; date: string | null }): boolean =>
    deal.variant === variant && deal.date === today();
  const saved = savedGames().find(({ deal }) => isToday(deal));
  const mark = saved && marksOnDevice(variant).get(saved.deal.seed);
  const stars = Math.max(0, ...wins.filter(isToday).map((win) => win.stars));
  return stars > 0 && mark?.kind !== "waiting" ? { kind: "today", stars } : mark;
}
