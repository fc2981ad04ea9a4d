import type { FC } from "hono/jsx";
import type { Variant } from "../../client/index.js";
import { monthOf } from "../dates.js";
import { daysNeeded, MEDALS, type Standing, standingOf } from "../medals.js";
import type { Reader } from "../reader.js";
import type { Text } from "../text/formats.js";
import { today } from "./clock.js";
import { visitor } from "./device.js";
import { all, one } from "./dom.js";
import { draw } from "./draw.js";
import { followPlayer, refreshFrom, refreshPage } from "./live.js";
import { markLink, marksOnDevice } from "./marks.js";

/** The Worker's month is that of UTC. Unless the address names one, the visitor gets their own. */
function ownAddress(): string {
  const url = new URL(location.href);
  if (!url.searchParams.get("month")) url.searchParams.set("month", monthOf(today()));
  return url.href;
}

const shownMonth = (): string => one("#calendar").dataset.month as string;

/** Marks the visitor's own today, their stars in all games, and the days that they have won or begun in this one. */
export function startCalendar({ dataset }: HTMLElement, { text }: Reader): void {
  refreshFrom(ownAddress);
  if (new URL(ownAddress()).searchParams.get("month") !== shownMonth()) refreshPage();
  followPlayer(
    () => visitor.refreshStars(shownMonth()).then(() => true),
    () => drawMonth(text, dataset.variant as Variant),
  );
}

function drawMonth(text: Text, variant: Variant): void {
  const wins = visitor.stars(shownMonth());
  const marks = marksOnDevice(variant);
  for (const day of all("a.day")) {
    const { date, seed } = day.dataset;
    const won = wins.filter((win) => win.date === date);
    const stars = won.reduce((sum, win) => sum + win.stars, 0);
    const isInTime = won.some(({ onTime }) => onTime);
    const label = `${text.calendar.starsOfDay(stars)}, ${isInTime ? text.calendar.wonOnTime : text.calendar.wonLater}`;
    day.ariaCurrent = date === today() ? "date" : null;
    day.classList.toggle("in-time", isInTime);
    draw(
      one("[data-total]", day),
      stars > 0 && (
        <span class="total" role="img" aria-label={label} title={label}>
          <i class="star" />
          {stars}
        </span>
      ),
    );
    const mark = marks.get(Number(seed));
    const isWon = mark?.kind !== "waiting" && won.some((win) => win.variant === variant);
    markLink(
      day,
      text,
      isWon ? { kind: "ticked", label: text.calendar.wonIn(text.variants[variant]) } : mark,
    );
  }
  const days = Number(one("#calendar").dataset.days);
  for (const medals of all("#medals"))
    draw(medals, <Medals text={text} standing={standingOf(wins, days)} days={days} />);
}

const Medals: FC<{ text: Text; standing: Standing; days: number }> = ({ text, standing, days }) => {
  const { stars, daysWon, medal, next } = standing;
  const words = text.calendar;
  const needed = daysNeeded(days);
  return (
    <>
      <p class="month-stars">
        <i class="star" /> {text.stars(stars)}
      </p>
      <p class="quiet small">
        {medal && <b>{words.earned[medal]} </b>}
        {next && words.toGo(needed[next] - daysWon, words.medals[next])}
      </p>
      <div class="track" aria-hidden="true">
        <progress value={daysWon} max={days} />
        {MEDALS.map((each) => (
          <span
            class={`medal ${each}${daysWon >= needed[each] ? " earned" : ""}`}
            style={{ left: `${(100 * needed[each]) / days}%` }}
          >
            {needed[each]}
          </span>
        ))}
      </div>
    </>
  );
};
